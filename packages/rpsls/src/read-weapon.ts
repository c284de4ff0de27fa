// Whatever a caller passes or a player types as a weapon → one of those allowed.
import { type Path, readTyped } from '@games/core';
import { refuseWeapon } from './sentences';

export function checkWeapon<Name extends string>(
  given: unknown,
  allowed: readonly Name[],
  ...path: Path
): Name {
  if (allowed.includes(given as Name)) return given as Name;
  refuseWeapon('not-a-weapon', { weapons: [...allowed], given }, { path });
}

/** What is left to compare of a name or a typed text: no letter case, skin tone or space around it. */
export function plain(text: string): string {
  return text
    .replace(/\p{Emoji_Modifier}|\p{Variation_Selector}/gu, '')
    .trim()
    .toLowerCase()
    .normalize();
}

/** The weapon that a text means. `signsOf` gives a weapon's other spellings, which must be typed whole. */
export function readWeapon<Name extends string>(
  text: unknown,
  allowed: readonly Name[],
  signsOf: (weapon: Name) => readonly string[] = () => [],
): Name {
  if (typeof text !== 'string') return checkWeapon(text, allowed);
  const typed = plain(readTyped(text));
  const name = typed.replace(/^:(.+):$/, '$1');
  // A whole name comes first, or fire could not be told from firefly.
  const whole =
    allowed.find((weapon) => [weapon, ...signsOf(weapon)].map(plain).includes(typed)) ??
    allowed.find((weapon) => plain(weapon) === name);
  if (whole) return whole;
  const weapons = allowed.filter((weapon) => name && plain(weapon).startsWith(name));
  if (weapons.length > 1) refuseWeapon('ambiguous-weapon', { given: text, weapons });
  return checkWeapon(weapons[0] ?? text, allowed);
}
