// The part of schema.org's hierarchy that tells what a page is about. https://schema.org/docs/full.html
import { words } from '@x/html-core/ascii';

/** By type, the subtypes whose names do not end in its own, as `NewsArticle` does in `Article`. */
const SUBTYPES: Record<string, ReadonlySet<string>> = /* @__PURE__ */ setsOf({
  Article: `APIReference BlogPosting DiscussionForumPosting LiveBlogPosting Report
    SocialMediaPosting`,
  Comment: 'Answer Question UserComments',
  Organization: `Airline CollegeOrUniversity Consortium Corporation LocalBusiness NGO OnlineBusiness
    OnlineStore Store`,
  Product: 'Car Motorcycle ProductCollection ProductGroup ProductModel SomeProducts Vehicle',
  Review: 'Recommendation ReviewNewsArticle',
  WebPage: `AboutPage CheckoutPage CollectionPage ContactPage FAQPage ImageGallery ItemPage
    MediaGallery ProfilePage QAPage RealEstateListing SearchResultsPage VideoGallery`,
});

function setsOf(lists: Record<string, string>): Record<string, ReadonlySet<string>> {
  return Object.fromEntries(
    Object.entries(lists).map(([type, list]) => [type, words(list.toLowerCase())]),
  );
}

/** `newsarticle` for `https://schema.org/NewsArticle`, `schema:NewsArticle` or `NewsArticle`. */
export function termOf(name: string): string {
  const bare = name.endsWith('/') ? name.slice(0, -1) : name;
  const start = Math.max(bare.lastIndexOf('/'), bare.lastIndexOf('#'), bare.lastIndexOf(':'));
  return bare.slice(start + 1).toLowerCase();
}

/** Whether a term, as `termOf` gives it, is a type or one of its subtypes. */
export function isKindOf(term: string, type: string): boolean {
  return term.endsWith(type.toLowerCase()) || (SUBTYPES[type]?.has(term) ?? false);
}
