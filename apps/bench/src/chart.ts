import { escapeUTF8 } from 'entities';
import { type Result, sizeOf } from './race.js';
import { figure } from './report.js';
import { median } from './statistics.js';

/** Bars under one heading. All groups share one scale. */
export interface BarGroup {
  heading: string;
  bars: { label: string; value: number }[];
}

export interface ChartOptions {
  title: string;
  caption: string;
  /** The label of the bars to pick out. */
  highlight: string;
}

const WIDTH = 720;
const MARGIN = 20;
const ROW_HEIGHT = 26;
const BARS_LEFT = 160;
const LONGEST_BAR = 490;

// The chart paints its own background: the page around an image need not share its colour scheme.
const STYLE = `
  text { font: 14px system-ui, sans-serif; fill: #1f2328 }
  rect { fill: #8c959f }
  rect.paper { fill: #ffffff }
  rect.ours { fill: #0969da }
  text.ours, text.heading { font-weight: 600 }
  text.title { font-size: 17px; font-weight: 600 }
  text.caption { font-size: 12px; fill: #59636e }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 }
    rect { fill: #6e7681 }
    rect.paper { fill: #0d1117 }
    rect.ours { fill: #4493f8 }
    text.caption { fill: #9198a1 }
  }
`;

/** Each contestant's median run, fastest first. */
export function toBars({ workload, figures }: Result, method: string): BarGroup {
  const size = `${workload.inputs.length} pages, ${figure(sizeOf(workload) / 1e6)} MB`;
  const bars = Object.entries(figures).map(([label, runs]) => ({ label, value: median(runs) }));
  return {
    heading: `${workload.name}, ${method}: ${size}`,
    bars: bars.sort((a, b) => b.value - a.value),
  };
}

/** A horizontal bar chart, as the text of an SVG file. */
export function drawChart(groups: BarGroup[], { title, caption, highlight }: ChartOptions): string {
  const largest = Math.max(...groups.flatMap(({ bars }) => bars.map(({ value }) => value)));
  let y = 34;
  const parts = [text('title', MARGIN, y, title)];
  for (const { heading, bars } of groups) {
    y += ROW_HEIGHT + 10;
    parts.push(text('heading', MARGIN, y, heading));
    for (const { label, value } of bars) {
      y += ROW_HEIGHT;
      const kind = label === highlight ? 'ours' : 'peer';
      const length = Math.round((value / largest) * LONGEST_BAR);
      parts.push(
        text(kind, MARGIN, y, label),
        `<rect class="${kind}" x="${BARS_LEFT}" y="${y - 14}" width="${length}" height="18" rx="2"/>`,
        text(kind, BARS_LEFT + length + 8, y, figure(value)),
      );
    }
  }
  y += ROW_HEIGHT + 10;
  const height = y + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}">
<title>${escapeUTF8(title)}</title>
<style>${STYLE}</style>
<rect class="paper" width="100%" height="100%" rx="6"/>
${[...parts, text('caption', MARGIN, y, caption)].join('\n')}
</svg>
`;
}

function text(kind: string, x: number, y: number, content: string): string {
  return `<text class="${kind}" x="${x}" y="${y}">${escapeUTF8(content)}</text>`;
}
