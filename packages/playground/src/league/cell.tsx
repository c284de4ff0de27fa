// The one kind of field on this page: it shows a value of the league, and any problem with it.
import type { PartialStandings, SeasonProblem } from '@games/bowling/league';
import type { Path } from '@games/core';
import { type ComponentProps, createContext, type VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { type Edit, isWithin, type League, setAt, valueAt } from './league';
import { wordsFor } from './words';

export interface Desk {
  readonly league: League;
  readonly results: PartialStandings;
  readonly edit: Edit;
}

export const DeskContext = createContext<Desk>(undefined as never);

export function useDesk(): Desk {
  return useContext(DeskContext);
}

/** A text that is no number is kept, and the library refuses it. So is 1,500, which could be 1.5. */
export function figureOf(text: string): number | string | undefined {
  return /^-?\d*[.,]?\d{1,2}$/.test(text) ? Number(text.replace(',', '.')) : text || undefined;
}

function idOf({ path }: SeasonProblem): string {
  return `problem-${path.join('-')}`;
}

interface Props
  extends Pick<ComponentProps<'input'>, 'id' | 'class' | 'placeholder' | 'inputMode' | 'onFocus'> {
  path: Path;
  /** For a cell with no visible label. */
  label?: string;
  list?: string;
  /** Unless given, the value at `path`. */
  text?: string | undefined;
  /** Unless given, the cell holds a figure. */
  read?(text: string): unknown;
  /** In place of storing what `read` gives. A text that it returns says what was not done. */
  onEnter?(text: string): unknown;
}

/** As in a spreadsheet, what is typed counts on Enter or on leaving the cell, and Escape drops it. */
export function Cell({ path, label, text, read, onEnter, ...rest }: Props): VNode {
  const { league, results, edit } = useDesk();
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<unknown>();
  // Enter and the blur that follows it come before the next render.
  const pending = useRef<string | undefined>(undefined);
  const shown = text ?? `${valueAt(league, path) ?? ''}`;
  const problem = results.problems.find((each) => isWithin(each.path, path));

  function type(now: string | undefined): void {
    pending.current = now;
    setTyped(now);
  }

  function enter(): void {
    const entered = pending.current?.trim();
    type(undefined);
    // A text that a file or an earlier release could not read may be read here.
    if (entered === undefined || (entered === shown && !problem)) return;
    if (onEnter) setRefusal(onEnter(entered));
    else edit((draft) => setAt(draft, path, (read ?? figureOf)(entered)));
  }

  return (
    <>
      <input
        type="text"
        inputMode={read || onEnter ? undefined : 'decimal'}
        autocomplete="off"
        spellcheck={false}
        maxLength={200}
        aria-label={label}
        aria-invalid={problem && true}
        aria-describedby={problem && idOf(problem)}
        data-typed={typed === undefined ? undefined : ''}
        value={typed ?? shown}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={enter}
        onKeyDown={({ key, isComposing }) => {
          if (key === 'Enter' && !isComposing) enter();
          if (key === 'Escape') {
            type(undefined);
            setRefusal(undefined);
          }
        }}
        {...(rest as object)}
      />
      {typeof refusal === 'string' && typed === undefined && (
        <p class="error refusal" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}

export const asText = (text: string): string | undefined => text || undefined;

/** The problems at `path` or within it, as far as `depth` keys down. */
export function useProblems(path: Path, depth = Infinity): SeasonProblem[] {
  const { problems } = useDesk().results;
  return problems.filter((each) => isWithin(each.path, path) && each.path.length <= path.length + depth);
}

export function Problems({ path, depth }: { path: Path; depth?: number }): VNode {
  return (
    <>
      {useProblems(path, depth).map((problem) => (
        <p id={idOf(problem)} class="error" role="alert">
          {wordsFor(problem)}
        </p>
      ))}
    </>
  );
}

/** Goes below a table's row. */
export function ProblemRow({ path, columns }: { path: Path; columns: number }): VNode | null {
  return useProblems(path).length ? (
    <tr>
      <td colSpan={columns}>
        <Problems path={path} />
      </td>
    </tr>
  ) : null;
}

export function Field({ label, ...cell }: Props): VNode {
  return (
    <>
      <label class="field stacked" for={cell.path.join('-')}>
        <span>{label}</span>
        <Cell id={cell.path.join('-')} label={label} {...cell} />
      </label>
      <Problems path={cell.path} />
    </>
  );
}
