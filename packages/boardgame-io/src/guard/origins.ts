import type { Host } from './host';
import { type Engine, failWithout } from './internals';
import { refuse } from './sentences';

const FORBIDDEN = 4;

/** As the lobby reads `origins`. */
function allows(origins: unknown, origin: string): boolean {
  if (Array.isArray(origins)) return origins.some((each) => allows(each, origin));
  if (origins instanceof RegExp) return origin.search(origins) >= 0;
  return origins === true || origins === origin;
}

/** Refuses the sockets of pages on other sites. A client that is no browser sends no origin, and is let in. */
export function guardOrigins(engine: Engine, host: Host): void {
  const origins = engine.opts?.cors?.origins ?? engine.opts?.cors?.origin ?? failWithout('origins');
  const verify = engine.verify.bind(engine);
  engine.verify = (request, upgrade, answer) => {
    const { origin } = request.headers;
    const decide = (allowed: boolean): void =>
      host.admits(() => allowed || refuse('wrong-origin', { given: origin }))
        ? verify(request, upgrade, answer)
        : answer(FORBIDDEN, false);
    // `j` asks for JSONP, with which any page could poll and send no origin.
    if ('j' in request._query) decide(false);
    else if (origin === undefined) decide(true);
    else if (typeof origins !== 'function') decide(allows(origins, origin));
    else origins(origin, (error: unknown, listed: unknown) => decide(!error && allows(listed, origin)));
  };
}
