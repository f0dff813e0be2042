import { byteRange, createSet } from './set.js';

/** The 18 characters that RFC 3986 reserves as delimiters. */
export const reservedCharacters = ":/?#[]@!$&'()*+,;=";

function defineSets() {
  const controls = byteRange(0x00, 0x1f);
  const all = byteRange(0x00, 0xff);
  const unreserved = all.remove(
    'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~',
  );
  const uri = unreserved.remove(reservedCharacters);

  // https://url.spec.whatwg.org/#percent-encoded-bytes
  const c0Control = controls.union(byteRange(0x7f, 0xff));
  const query = c0Control.add(' "#<>');
  const path = query.add('?^`{}');
  const userinfo = path.add('/:;=@[\\]|');
  const component = userinfo.add('$%&+,');

  const nginxUri = uri.add('#?');
  const nginxMemcached = controls.add(' %');

  return Object.freeze({
    /** All but RFC 3986's unreserved characters: safe anywhere, and what signatures ask for. */
    unreserved,
    /** All but RFC 3986's unreserved and reserved characters, for a whole URL. */
    uri,
    /** Every byte. */
    all,
    /** The URL Standard's C0 control set: controls, delete and non-ASCII. */
    c0Control,
    /** The URL Standard's fragment set. */
    fragment: c0Control.add(' "<>`'),
    /** The URL Standard's query set, for schemes that are not special. */
    query,
    /** The URL Standard's special-query set, for `http`, `https`, `ws`, `wss`, `ftp` and `file`. */
    specialQuery: query.add("'"),
    /** The URL Standard's path set. */
    path,
    /** The URL Standard's userinfo set. */
    userinfo,
    /** The URL Standard's component set, which is that of `encodeURIComponent`. */
    component,
    /** The URL Standard's `application/x-www-form-urlencoded` set. A space is written `+`. */
    form: createSet(component.add("!'()~"), { spaceAsPlus: true }),
    /** What nginx escapes in the path that `proxy_pass` sends on. */
    nginxUri,
    /** What nginx escapes in a `rewrite` capture that lands in the query. */
    nginxArgs: nginxUri.add('&+;'),
    /** What nginx escapes in `autoindex` links. */
    nginxUriComponent: unreserved,
    /** nginx's set for a URL inside HTML. */
    nginxHtml: uri.add("#'"),
    /** What nginx escapes in the target of `msie_refresh`. It does hold `~` and not `}`. */
    nginxRefresh: uri.add("'~").remove('%}'),
    /** What nginx escapes in a `memcached_pass` key. Non-ASCII is left alone. */
    nginxMemcached,
    /** What nginx escapes in the credentials of its mail proxy. Non-ASCII is left alone. */
    nginxMailAuth: nginxMemcached,
    /** nginx's URI set as of 2013, when it also wrote lower-case hex. */
    nginxUriClassic: c0Control.add(' #%?'),
  });
}

/** The sets of RFC 3986, the URL Standard and nginx. */
export const sets = /* @__PURE__ */ defineSets();
