import { Guest, type Handlers } from './guest';
import type { Host } from './host';
import { type Connection, listenerOf, type Socket, type Sockets, takeListener } from './internals';
import { Line } from './line';
import { checkMessage } from './messages';
import type { Rooms } from './rooms';
import { refuse } from './sentences';

/** Sends every message of a game's socket through its connection's line and its match's turn. */
function routeMessages(socket: Socket, line: Line, rooms: Rooms, host: Host): void {
  const handlers: Handlers = {
    sync: takeListener(socket, 'sync'),
    update: takeListener(socket, 'update'),
    chat: takeListener(socket, 'chat'),
    disconnect: takeListener(socket, 'disconnect'),
  };
  const guest = new Guest(socket, handlers, rooms, host);
  socket.use(([name], pass) => (Object.hasOwn(handlers, name as string) ? pass() : line.offer(pass)));
  socket.on('sync', (...args: Parameters<Guest['sync']>) => line.offer(() => guest.sync(...args)));
  socket.on('update', (...args: Parameters<Guest['update']>) => line.offer(() => guest.update(...args)));
  socket.on('chat', (...args: Parameters<Guest['chat']>) => line.offer(() => guest.chat(...args)));
  socket.on('disconnect', () => line.add(() => guest.leave()));
}

export function guardSockets({ _nsps: namespaces }: Sockets, rooms: Rooms, host: Host): void {
  const lines = new WeakMap<Connection, Line>();
  for (const [name, namespace] of namespaces) {
    // Ours must come after the one that adds boardgame.io's handlers.
    listenerOf(namespace, 'connection');
    namespace.on('connection', (socket: Socket) =>
      host.closeUnless(socket.conn, () => {
        socket.use((packet, pass) => host.admits(() => checkMessage(packet)) && pass());
        const line = lines.get(socket.conn) ?? new Line(host);
        lines.set(socket.conn, line);
        if (name !== '/') routeMessages(socket, line, rooms, host);
        const isSpare = socket.client.sockets.size > namespaces.size;
        if (!host.admits(() => isSpare && refuse('too-many-sockets', {}))) socket.conn.close();
      }),
    );
  }
}
