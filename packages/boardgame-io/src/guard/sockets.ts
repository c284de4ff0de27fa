import { Guest, type Handlers } from './guest';
import type { Host } from './host';
import { type Connection, type Socket, type Sockets, takeListener } from './internals';
import { Line } from './line';
import { checkMessage } from './messages';
import type { Rooms } from './rooms';

/** Sends every message through its checks, its connection's line and its match's turn. */
function routeMessages(socket: Socket, line: Line, rooms: Rooms, host: Host): void {
  const handlers: Handlers = {
    sync: takeListener(socket, 'sync'),
    update: takeListener(socket, 'update'),
    chat: takeListener(socket, 'chat'),
    disconnect: takeListener(socket, 'disconnect'),
  };
  const guest = new Guest(socket, handlers, rooms, host);
  socket.use((packet, pass) => {
    if (!host.admits(() => checkMessage(packet))) return;
    const [name, matchID] = packet as [string, string];
    if (Object.hasOwn(handlers, name)) pass();
    else line.offer(() => guest.inMatch(matchID, () => pass()));
  });
  socket.on('sync', (...args: Parameters<Guest['sync']>) => line.offer(() => guest.sync(...args)));
  socket.on('update', (...args: Parameters<Guest['update']>) => line.offer(() => guest.update(...args)));
  socket.on('chat', (...args: Parameters<Guest['chat']>) => line.offer(() => guest.chat(...args)));
  socket.on('disconnect', () => line.add(() => guest.leave()));
}

function holdNews(socket: Socket, rooms: Rooms): void {
  const emit = socket.emit.bind(socket);
  socket.emit = (name, ...args) => {
    const held = (name === 'update' || name === 'patch') && rooms.heldIn(args[0] as string);
    return held ? held.push(() => emit(name, ...args)) : emit(name, ...args);
  };
}

export function guardSockets({ _nsps: namespaces }: Sockets, rooms: Rooms, host: Host): void {
  const lines = new WeakMap<Connection, Line>();
  for (const namespace of namespaces.values()) {
    namespace.on('connection', (socket: Socket) => {
      const line = lines.get(socket.conn) ?? new Line(host);
      lines.set(socket.conn, line);
      routeMessages(socket, line, rooms, host);
      holdNews(socket, rooms);
      if (socket.client.sockets.size > namespaces.size) {
        host.drop({ code: 'too-fast', message: 'A connection can have one socket for each game' });
        socket.conn.close();
      }
    });
  }
}
