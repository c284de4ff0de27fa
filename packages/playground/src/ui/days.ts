import { useEffect, useState } from 'preact/hooks';

const HOUR_MS = 3_600_000;

/** The player's own date, such as 2027-01-01. */
export function dayOf(time: number = Date.now()): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date, kept current, of a day that lasts until `endHour` the next morning. */
export function useDay(endHour = 0): string {
  const now = (): string => dayOf(Date.now() - endHour * HOUR_MS);
  const [day, setDay] = useState(now);
  useEffect(() => {
    // A timer set for the day's end would be late after the device has slept.
    const timer = setInterval(() => setDay(now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
