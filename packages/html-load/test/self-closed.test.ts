import { expect, test } from 'vitest';
import { mayHaveCdata, maySelfClose } from '../src/self-closed.js';

const counts = (name) => name !== 'br';

test.each([
  ['<a name="x"/>', true],
  ['<SCRIPT src="a.js"/>', true],
  ['<script src="a.js"/><p>Text<script></script>', true],
  ['<script title="a > b"/><p>Text<script></script>', true],
  ['<script src="a/>b"/><script></script>', true],
  ['<script>$("<p/>")</SCRIPT><div/>', true],
  ['<script>$("<p/>")', true],
  ['<!-- was: <style> --><textarea/><p>Text<style></style>', true],
  ['<iframe title="a <br/> b"/>', true],
  ['<br/>', false],
  ['<p>a/>b', false],
  ['<script>$("<p/>"); $("<div/>")</script><br/>', false],
  ['<style>/* <p/> */</style>', false],
])('whether %s may close a tag: %s', (html, expected) => {
  expect(maySelfClose(html, counts)).toBe(expected);
});

test('a CDATA section counts only outside scripts and style sheets', () => {
  const script = '<script>//<![CDATA[\n//]]></script>';
  expect(mayHaveCdata(script + script)).toBe(false);
  expect(mayHaveCdata(`${script}<p><![CDATA[a]]>${script}`)).toBe(true);
});
