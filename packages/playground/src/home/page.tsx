import './home.css';
import type { VNode } from 'preact';
import { PAGES } from '../shell/pages';

// The examples are real modules, so the type checker and the tests keep them true.
const EXAMPLES = import.meta.glob<string>('./examples/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function Code({ source = '' }: { source: string | undefined }): VNode {
  // Splitting on a group leaves the comments at the odd places.
  const parts = source.trim().split(/(\/\/.*)/);
  return (
    <pre>
      <code>
        {parts.map((part, i) =>
          i % 2 ? (
            <b key={part} class="comment">
              {part}
            </b>
          ) : (
            part
          ),
        )}
      </code>
    </pre>
  );
}

export function Home(): VNode {
  return (
    <>
      <ul class="boxes">
        {PAGES.map(({ id, title, pitch, pieces }) => (
          <li key={id} class="box card" data-game={id}>
            <a class="lid table" href={`#/${id}`}>
              <div>
                <h2>{title}</h2>
                <p>{pitch}</p>
                <b>
                  Play <span aria-hidden="true">→</span>
                </b>
              </div>
              <div class="spill" aria-hidden="true">
                {pieces.map((piece) => (
                  <span key={piece} class="piece">
                    {piece}
                  </span>
                ))}
              </div>
            </a>
            <code class="package">@games/{id}</code>
            <Code source={EXAMPLES[`./examples/${id}.ts`]} />
          </li>
        ))}
      </ul>
      <p class="installing">
        {/* The manual's site has the playground in a folder of its root. */}
        <a href="../docs/installing.html">How to install the packages</a>
      </p>
    </>
  );
}
