// The options of the commands that work on the URLs of a page.
import type { Link, LinkKind, LinkOptions } from '@x/html-links';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { baseOption, limitOption } from '../options.js';

/** An object, so that the compiler notices a kind that is missing. */
const KINDS = Object.keys({
  navigation: true,
  form: true,
  ping: true,
  citation: true,
  image: true,
  media: true,
  font: true,
  script: true,
  stylesheet: true,
  frame: true,
  object: true,
  resource: true,
  metadata: true,
} satisfies Record<LinkKind, true>);

export type LinkLimits = NonNullable<LinkOptions['limits']>;

export interface LinkChoice extends LinkLimits {
  lazy?: boolean;
  kind?: string[];
}

export function pageBaseOption(): Option {
  return baseOption('the URL of the page or the folder, to make links absolute');
}

export function addLinkChoice(command: Command): Command {
  const kind = new Option('--kind <kind>', `only these: ${KINDS.join(', ')} (repeatable)`);
  return command
    .option('--lazy', 'also read data-src, data-srcset and similar')
    .addOption(kind.argParser((list, earlier: string[] = []) => [...earlier, ...readKinds(list)]));
}

export function addLinkLimits(command: Command): Command {
  return command
    .addOption(limitOption('max-links', 'URLs in a page (default: 2000000)'))
    .addOption(limitOption('max-resolved-length', 'characters of absolute URLs (default: 256M)'))
    .addOption(limitOption('max-srcdoc-depth', 'srcdoc frames inside one another (default: 10)'));
}

export function isChosen(link: Link, { kind }: LinkChoice): boolean {
  return kind?.includes(link.kind) ?? true;
}

function readKinds(list: string): string[] {
  const kinds = list.split(',').map((kind) => kind.trim().toLowerCase());
  if (kinds.every((kind) => KINDS.includes(kind))) return kinds;
  throw new InvalidArgumentError(`Choose from ${KINDS.join(', ')}.`);
}
