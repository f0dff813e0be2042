// The time of day that follows a date, and its zone.

const LEAD =
  /^(?:T|[\s,|·•@/–—-]{0,4}(?:(?:at|um|à|às|a las|alle|ore|om|kl\.?|klo|в|о|o|saat) )?)/i;
const CLOCK = /^(\d\d?)(?::|[h時时시] ?|\.(?=\d\d Uhr))(\d\d)(:\d\d(?:\.\d{1,9})?)?(?!\d)/;
const HALF_OF_DAY = /^ ?([ap])\.? ?m\b\.?/i;

const OFFSET = /^(?: ?(?:GMT|UTC))?([+-])([01]\d)(?::?([0-5]\d))?(?!\d)/;

/** After a space it must have four digits, or it may be the end of "9:00 -17". */
const SPACED_OFFSET = /^ ([+-])([01]\d):?([0-5]\d)(?!\d)/;

/** Those of https://www.rfc-editor.org/rfc/rfc2822#section-4.3, and others that have one meaning. */
const ZONES: Record<string, string> = {
  ...{ Z: 'Z', UT: 'Z', UTC: 'Z', GMT: 'Z' },
  ...{ EST: '-05:00', EDT: '-04:00', CST: '-06:00', CDT: '-05:00' },
  ...{ MST: '-07:00', MDT: '-06:00', PST: '-08:00', PDT: '-07:00' },
  ...{
    CET: '+01:00',
    CEST: '+02:00',
    MEZ: '+01:00',
    MESZ: '+02:00',
    EET: '+02:00',
    EEST: '+03:00',
  },
  ...{ JST: '+09:00', KST: '+09:00', AEST: '+10:00', AEDT: '+11:00', WIB: '+07:00' },
};

/** The time that a text starts with, from the `T` on, or nothing. */
export function timeAtStart(text: string, language: string): string {
  const clock = text.replace(LEAD, '');
  const [written = '', hour, minute, second = ''] = CLOCK.exec(clock) ?? [];
  const rest = clock.slice(written.length);
  const half = HALF_OF_DAY.exec(rest)?.[1]?.toLowerCase();
  let hours = Number(hour);
  if (half && hours <= 12) hours = (hours % 12) + (half === 'p' ? 12 : 0);
  if (!(hours < 24 && Number(minute) < 60 && Number(second.slice(1)) < 61)) return '';
  return `T${pad(hours)}:${minute}${second}${zoneAtStart(rest.replace(HALF_OF_DAY, ''), language)}`;
}

function zoneAtStart(text: string, language: string): string {
  const [, sign, hours, minutes = '00'] = OFFSET.exec(text) ?? SPACED_OFFSET.exec(text) ?? [];
  if (sign) return `${sign}${hours}:${minutes}`;
  const name = /^ ?([A-Z]{1,4})\b(?![+-]\d)/.exec(text)?.[1] ?? '';
  // There it is China's standard time.
  return name === 'CST' && /^zh\b/i.test(language) ? '' : (ZONES[name] ?? '');
}

export function pad(number: number): string {
  return String(number).padStart(2, '0');
}
