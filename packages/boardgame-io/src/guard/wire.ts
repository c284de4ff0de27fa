// What a client can send below the level of messages.
import type { Host } from './host';
import { type Connection, type Emitter, type Sockets, takeListener } from './internals';
import { checkLength } from './limits';
import { refuse } from './sentences';

/** socket.io's frames that open a socket, close it, carry a message and answer one. */
const CLIENT_FRAME = /^[0-3]/;
const BAD_REQUEST = 3;
const MOST_BYTES_A_CHARACTER = 4;

function checkFrame(frame: string | Uint8Array): void {
  if (typeof frame !== 'string' || !CLIENT_FRAME.test(frame)) refuse('not-json', {});
  checkLength(frame.length);
}

/** Keeps from socket.io, engine.io and ws what their versions in boardgame.io cannot survive. */
export function guardWire({ engine, httpServer }: Sockets, host: Host): void {
  engine.on('connection', (connection: Connection) =>
    host.closeUnless(connection, () => {
      const read = takeListener(connection, 'data');
      connection.on('data', (frame: string) => host.admits(() => checkFrame(frame)) && read(frame));
    }),
  );

  // engine.io would never answer bytes that are posted to a poll, nor close their connection.
  const verify = engine.verify.bind(engine);
  engine.verify = (request, upgrade, answer) =>
    host.admits(
      () => request.headers['content-type'] !== 'application/octet-stream' || refuse('not-json', {}),
    )
      ? verify(request, upgrade, answer)
      : answer(BAD_REQUEST, false);

  // ws counts only the payload of an unfinished message, but keeps every chunk that brought a piece of it.
  const accept = engine.onWebSocket.bind(engine);
  engine.onWebSocket = (request, webSocket) => {
    let unfinished = 0;
    webSocket.on('message', () => (unfinished = 0));
    request.socket.prependListener('data', ({ length }) => {
      unfinished += length;
      if (!host.admits(() => checkLength(unfinished / MOST_BYTES_A_CHARACTER))) webSocket.terminate();
    });
    accept(request, webSocket);
  };

  const upgrade = takeListener(httpServer, 'upgrade');
  httpServer.on('upgrade', (request: unknown, stream: Emitter & { destroy(): void }, head: unknown) => {
    // Node no longer listens to this stream, and an error that nobody hears ends the process.
    stream.on('error', () => stream.destroy());
    try {
      upgrade(request, stream, head);
    } catch (error) {
      stream.destroy();
      host.report(error);
    }
  });
}
