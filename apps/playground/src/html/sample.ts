/** A page that gives every tab something to show. */
export const SAMPLE = `<!doctype html>
<title>Tea &amp; biscuits | Kitchen Notes</title>
<meta name="author" content="Ann Lee">
<nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
<article>
  <h1>Tea &amp; biscuits</h1>
  <time datetime="2024-03-18">18 March 2024</time>
  <p onclick="track()">Warm the pot first, and let the
    leaves steep for <b>three <i>whole</b> minutes</i>.
  <ul class="teas">
    <li><a href="/green">Green tea</a> likes it cooler.
    <li><a href="/chai" href="/masala">Chai</a> needs milk.
  </ul>
  <script>track()</script>
</article>
<footer>&copy Kitchen Notes</footer>
`;
