import { decodeBase64url, encodeBase64url } from '@x/percent';
import type { Command } from 'commander';
import { asText, convertLines } from '../lines.js';
import { addExamples } from '../options.js';

export function define(command: Command): void {
  command
    .argument('[text]', 'the text; without it, each line of stdin')
    .option('-d, --decode', 'decode, from either alphabet and with or without padding')
    .action((text: string | undefined, { decode }: { decode?: boolean }) =>
      convertLines(text, (input) => [
        decode ? decodeBase64url(asText(input)) : encodeBase64url(input),
      ]),
    );
  addExamples(command, ["base64url 'fish & chips?'", 'base64url --decode ZmlzaCAmIGNoaXBzPw']);
}
