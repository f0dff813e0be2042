export const PAGE = 'https://site.test/dir/page.html';

export function inSrcdoc(html: string) {
  return `<iframe srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></iframe>`;
}
