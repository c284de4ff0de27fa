import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const routeNow = (): string => location.hash.replace(/^#\/|\/+$/g, '');

/** What follows `#/`. When it changes, `heading` takes the focus, as after a page load. */
export function useRoute(heading: RefObject<HTMLElement | null>): string {
  const [route, setRoute] = useState(routeNow);
  useLayoutEffect(() => {
    const markVisited = (): void => history.replaceState('visited', '');
    function follow(): void {
      setRoute(routeNow());
      // The browser puts a page that was visited back where it was.
      if (!history.state) scrollTo(0, 0);
      markVisited();
      requestAnimationFrame(() => heading.current?.focus({ preventScroll: true }));
    }
    markVisited();
    // Unlike hashchange, this comes before the browser scrolls, so the page has its height by then.
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [heading]);
  return route;
}
