import './season.css';
import type { Variant } from '@games/bowling';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import { Select } from '../../ui/fields';
import { objectionTo } from '../objection';
import { BowlerSeason } from './bowler-season';
import { bowlersOf } from './bowlers';
import { Evening } from './evening';
import { isCounted, type Kept } from './save';

interface Props {
  games: Kept[];
  tonight: string;
  onOpen(id: string): void;
}

/** The kept games, a variant at a time, since their scores do not compare. */
export function Season({ games: all, tonight, onOpen }: Props): VNode | null {
  const [chosen, choose] = useState<{ variant?: Variant; evening?: string; name?: string }>({});
  const [refusal, setRefusal] = useState<string>();
  const variants = [...new Set(all.map(({ variant }) => variant))];
  const variant = variants.find((each) => each === chosen.variant) ?? all.at(-1)?.variant;
  const { games, counted, bowlers } = useMemo(() => {
    const games = all.filter((game) => game.variant === variant);
    const counted = games.filter(isCounted);
    return { games, counted, bowlers: bowlersOf(counted) };
  }, [all, variant]);
  const evenings = [...new Set(games.map(({ evening }) => evening))].reverse();
  const evening = evenings.find((each) => each === chosen.evening) ?? evenings[0];
  const bowler = bowlers.find(({ name }) => name === chosen.name) ?? bowlers[0];
  if (!variant || !evening) return null;

  async function save(kind: Variant): Promise<void> {
    // The writer is large, and is fetched only by those who use it.
    const writer = await import('./csv').catch(() => undefined);
    setRefusal(
      writer
        ? objectionTo(() => download(writer.csvOf(counted, kind), `${kind}-games.csv`))
        : 'The download could not be made. Reload the page when you are online.',
    );
  }

  return (
    <>
      <section class="evening card stack">
        <div class="row">
          <h2>{evening === tonight ? 'Tonight' : `The evening of ${evening}`}</h2>
          {variants.length > 1 && (
            <Select
              label="Games of"
              value={variant}
              options={variants}
              onChange={(variant) => choose({ ...chosen, variant })}
            />
          )}
          {evenings.length > 1 && (
            <Select
              label="Evening"
              value={evening}
              options={evenings}
              onChange={(evening) => choose({ ...chosen, evening })}
            />
          )}
        </div>
        <Evening bowled={games.filter((game) => game.evening === evening)} onOpen={onOpen} />
      </section>
      <section class="season card stack">
        <div class="row">
          <h2>Season</h2>
          <Button off={!counted.length} onClick={() => save(variant)}>
            Download CSV
          </Button>
        </div>
        {refusal && (
          <p class="error" role="alert">
            {refusal}
          </p>
        )}
        <fieldset class="row" aria-label="Season of">
          {bowlers.map(({ name }) => (
            <Button
              key={name}
              aria-pressed={name === bowler?.name}
              onClick={() => choose({ ...chosen, name })}
            >
              {name}
            </Button>
          ))}
        </fieldset>
        {bowler && <BowlerSeason {...bowler} />}
      </section>
    </>
  );
}
