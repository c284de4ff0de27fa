import type { League } from '../league';
import { isLeague, VERSION } from './check';
import { fromSecondVersion } from './second-version';

const START = /^\s*\{\s*"backupOf":\s*"bowling league"/;

export function backupOf(league: League): string {
  return JSON.stringify({ backupOf: 'bowling league', version: VERSION, league });
}

export async function isBackup(file: Blob): Promise<boolean> {
  return START.test(await file.slice(0, 100).text());
}

/** The league in a backup, or why there is none. */
export function restored(text: string): League | string {
  try {
    const { version, league } = JSON.parse(text);
    if (version > VERSION) return 'This backup comes from a newer release. Update the page and try again';
    if (version === 2 && isLeague(league)) return fromSecondVersion(league);
    if (version === VERSION && isLeague(league)) return league;
  } catch {
    // It was cut short, or changed by hand.
  }
  return 'This backup is damaged';
}
