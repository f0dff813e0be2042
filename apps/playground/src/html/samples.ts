/** The page that a visitor starts with. */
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

/** Pages for the tabs that an article leaves empty. */
export const EXAMPLES = {
  product: `<!doctype html>
<title>Clay teapot | Kitchen Shop</title>
<main itemscope itemtype="https://schema.org/Product">
  <h1 itemprop="name">Clay teapot</h1>
  <p>By <span itemprop="brand">Potter &amp; Sons</span>,
    item <span itemprop="sku">TP-100</span>
  <p itemprop="offers" itemscope itemtype="https://schema.org/Offer">
    <del>€30.00</del> €<span itemprop="price">24.50</span>
    <meta itemprop="priceCurrency" content="EUR">
    <link itemprop="availability" href="https://schema.org/InStock">
  </p>
  <button>Add to cart</button>
</main>
`,
  posts: `<!doctype html>
<title>How long do you steep it? | Tea Forum</title>
<h1>How long do you steep it?</h1>
<article class="post">
  <a class="author" href="/users/ann">ann</a>
  <time datetime="2024-03-18T09:30">18 March</time>
  <div class="post-body"><p>My green tea always turns out bitter. What am I doing wrong?</div>
</article>
<article class="post">
  <a class="author" href="/users/bo">bo</a>
  <time datetime="2024-03-18T10:05">18 March</time>
  <div class="post-body"><p>Let the water cool, and take the leaves out after <b>two</b> minutes.</div>
</article>
<article class="post">
  <a class="author" href="/users/ann">ann</a>
  <time datetime="2024-03-19T08:10">19 March</time>
  <div class="post-body"><p>That did it, and the second cup was even better. Thank you!</div>
</article>
`,
};
