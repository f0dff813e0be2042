import { HEADINGS } from '@x/html-core/elements';
import {
  annotatesHtml,
  isHtmlFont,
  MATH_INTEGRATION_POINTS,
  SVG_INTEGRATION_POINTS,
  textModeOf,
} from '@x/html-core/parsing';
import type { StartTagToken, TextMode } from '../types.js';
import { type OpenTag, OpenTags } from './open-tags.js';
import { Role, roleOf } from './roles.js';

const INTEGRATION_POINT = Role.HoldsHtml | Role.Special | Role.ScopeBoundary;

/**
 * Chooses how to read the text after a start tag when no tree builder does. `<title>` begins raw
 * text in HTML but not in SVG, and SVG can end with any element around it. So this follows which
 * tags are open, by a small part of the tree builder's rules.
 */
export class ModeChooser {
  private readonly open = new OpenTags();

  constructor(private readonly xhtml: boolean) {}

  inForeignContent(): boolean {
    return (this.open.current.role & Role.Foreign) !== 0;
  }

  startTag(token: StartTagToken): TextMode {
    const { tagName, selfClosing } = token;
    const role = roleOf(tagName);
    if (this.takesForeignTags()) {
      if (!(role & Role.Breakout || (tagName === 'font' && isHtmlFont(token)))) {
        if (!selfClosing) this.open.push(tagName, foreignRole(token, this.open.current));
        return 'data';
      }
      this.leaveForeignContent();
    }
    if (role & Role.NeverOpen || (selfClosing && (this.xhtml || role & Role.Foreign)))
      return 'data';
    this.open.push(tagName, role);
    return role & Role.HoldsText ? textModeOf(tagName) : 'data';
  }

  endTag(tagName: string): void {
    const { open } = this;
    if (open.current.name === tagName) {
      open.pop();
      return;
    }
    if (tagName === 'p' || tagName === 'br') this.leaveForeignContent();
    const tag = HEADINGS.has(tagName) ? this.innermostHeading() : open.innermost(tagName);
    if (tag === undefined || boundaryFor(tag, open.current) > tag.depth) return;
    // The adoption agency leaves the blocks inside a formatting element open.
    const kept = tag.role & Role.Formatting ? open.current.special : 0;
    open.popTo(Math.max(tag.depth - 1, kept));
  }

  private takesForeignTags(): boolean {
    return this.inForeignContent() && !(this.open.current.role & Role.HoldsHtml);
  }

  private leaveForeignContent(): void {
    while (this.takesForeignTags()) this.open.pop();
  }

  /** The end tag of any heading closes any other. */
  private innermostHeading(): OpenTag | undefined {
    const headings = Array.from(HEADINGS, (name) => this.open.innermost(name));
    return headings.reduce((a, b) => ((b?.depth ?? 0) > (a?.depth ?? 0) ? b : a));
  }
}

function foreignRole(token: StartTagToken, outer: OpenTag): Role {
  const { tagName } = token;
  if (outer.role & Role.Svg || tagName === 'svg') {
    return SVG_INTEGRATION_POINTS.has(tagName) ? Role.Svg | INTEGRATION_POINT : Role.Svg;
  }
  const holdsHtml =
    MATH_INTEGRATION_POINTS.has(tagName) || (tagName === 'annotation-xml' && annotatesHtml(token));
  return holdsHtml ? Role.Math | INTEGRATION_POINT : Role.Math;
}

/** The depth of the innermost element that the end tag of `tag` cannot pass. */
function boundaryFor({ name, role }: OpenTag, current: OpenTag): number {
  if (role & Role.Foreign || name === 'template') return 0;
  if (role & Role.TablePart) return current.tableBoundary;
  const seeksScope = role & (Role.Special | Role.Formatting) || name === 'dialog';
  return seeksScope ? current.scopeBoundary : current.special;
}
