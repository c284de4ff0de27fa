import './styles/themes.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/table.css';
import { render } from 'preact';
import { App } from './shell/app';
import { guardDoublePresses } from './ui/presses';

// A touch screen goes on hovering over whatever was tapped last, and a laptop may have a mouse as well.
addEventListener('pointerover', ({ pointerType }) =>
  document.documentElement.toggleAttribute('data-touch', pointerType === 'touch'),
);
guardDoublePresses();

render(<App />, document.getElementById('app') as HTMLElement);
