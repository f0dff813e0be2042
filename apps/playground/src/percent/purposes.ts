import { type PercentSet, sets } from '@x/percent';

/** A job, and the set that does it. `name` is what follows `sets.` in code. */
export interface Purpose {
  title: string;
  name: string;
  set: PercentSet;
  /** Set if the job needs this case, whichever is chosen. */
  hex?: 'lower';
}

/** Jobs of one kind. */
export interface Group {
  title: string;
  caution?: string;
  purposes: Purpose[];
}

function purpose(title: string, name: keyof typeof sets): Purpose {
  return { title, name, set: sets[name] };
}

/** Every set, with the ones that most people need first. */
export const GROUPS: Group[] = [
  {
    title: 'Put text into a URL',
    purposes: [
      purpose('One value: a query value, path segment or password', 'unreserved'),
      {
        title: 'A path whose slashes must stay',
        name: "unreserved.remove('/')",
        set: sets.unreserved.remove('/'),
      },
      purpose('A whole URL, whose delimiters must stay', 'uri'),
      purpose('A field of a form body', 'form'),
      purpose('The same as encodeURIComponent', 'component'),
      purpose('Every byte escaped', 'all'),
    ],
  },
  {
    title: 'Tidy a URL as a browser does',
    caution: 'Not for a value: these leave % and & alone, so the text may not come back the same.',
    purposes: [
      purpose('The path', 'path'),
      purpose('The query of an http, https, ws, wss, ftp or file URL', 'specialQuery'),
      purpose('The query under any other scheme', 'query'),
      purpose('The fragment', 'fragment'),
      purpose('The user name and password', 'userinfo'),
      purpose('An opaque path, as in mailto:', 'c0Control'),
    ],
  },
  {
    title: 'Match nginx',
    purposes: [
      purpose('The path that proxy_pass sends on', 'nginxUri'),
      purpose('A rewrite capture in a query', 'nginxArgs'),
      purpose('An autoindex link', 'nginxUriComponent'),
      purpose('A URL inside HTML', 'nginxHtml'),
      purpose('The target of msie_refresh', 'nginxRefresh'),
      purpose('A memcached key', 'nginxMemcached'),
      purpose('Credentials in the mail proxy', 'nginxMailAuth'),
      { ...purpose('A URI as of 2013, with lower-case hex', 'nginxUriClassic'), hex: 'lower' },
    ],
  },
];
