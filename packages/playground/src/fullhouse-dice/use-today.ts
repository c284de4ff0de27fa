import { useEffect, useState } from 'preact/hooks';
import { today } from './deal';

/** The player's date, kept current. A timer set for midnight would be late after the device has slept. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
