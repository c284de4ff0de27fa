// What becomes of each night and match of a file, with each score that differs from the league's.
import type { VNode } from 'preact';
import { Choice } from '../choice';
import type { League } from '../league';
import { labelOf, titleOf } from '../nights';
import type { Answers, Arrival, MatchArrival, MatchFate, NightFate } from './arrivals';
import { isBlank } from './differences';

interface Props {
  arrivals: readonly Arrival[];
  league: League;
  onAnswer(answer: Answers): void;
}

function isKnown({ differences }: MatchArrival): boolean {
  return differences?.length === 0;
}

function MatchFates({
  label,
  match,
  onChange,
}: {
  label: string;
  match: MatchArrival;
  onChange(fate: MatchFate): void;
}): VNode {
  const { rivals, differences, fate } = match;
  if (rivals.every(({ sides }) => isBlank(sides)))
    return (
      <p>
        {label}: {rivals.length ? 'filled in' : 'added'}.
      </p>
    );
  return (
    <div class="caveats stack">
      <Choice<MatchFate>
        label={label}
        value={fate}
        options={[
          ['leave', "Keep the league's"],
          ['take', "Take the file's"],
          ['add', 'Count both'],
        ]}
        onChange={onChange}
      />
      <ul>
        {differences?.map(({ cell, kept, read }) => (
          <li>
            {cell}: {kept || 'nothing'} in the league, <b>{read || 'nothing'}</b> in the file
          </li>
        )) ?? <li>That night the league has {rivals.map(({ sides }) => titleOf(sides)).join(' and ')}.</li>}
      </ul>
    </div>
  );
}

export function Fates({ arrivals, league: { nights }, onAnswer }: Props): VNode {
  const known = arrivals.flatMap(({ matches }) => matches.filter(isKnown)).length;
  const own = nights.map((_, i) => [i, `Merge it with ${labelOf(nights, i)}`] as const);
  return (
    <>
      {known > 0 && <p>Matches that the league already has, with the same scores: {known}.</p>}
      {arrivals.map(
        ({ night, fate, matches }, i) =>
          !matches.every(isKnown) && (
            <div class="stack fate">
              <Choice<NightFate>
                label={night.date ?? 'A night with no date'}
                value={fate}
                options={[['add', 'Add it as a new night'], ['leave', 'Leave it out'], ...own]}
                onChange={(to) => onAnswer({ [i]: to })}
              />
              {typeof fate === 'number' &&
                matches.map(
                  (match, j) =>
                    !isKnown(match) && (
                      <MatchFates
                        label={`${labelOf(nights, fate)}, ${titleOf(match.sides)}`}
                        match={match}
                        onChange={(to) => onAnswer({ [`${i} ${j}`]: to } as Answers)}
                      />
                    ),
                )}
            </div>
          ),
      )}
    </>
  );
}
