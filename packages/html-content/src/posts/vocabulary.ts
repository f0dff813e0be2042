// How forum engines, comment systems and their themes name the parts of a post.
// The patterns search the names of `layout/names.ts`: lower case, with `-` between words.

/** The text of a post. */
export const BODY =
  /(?:post|message|msg|comment|comm|reply|answer|question|user|topic)-?(?:text|txt|msg|entry|body|content|message|copy)\b|\b(?:bb-?(?:wrapper|code)|article-body|rich-?text|cooked|prose)\b| (?:text|content|body|message) /;

/** What only a post is called, and no article or teaser. */
export const REPLY =
  /\b(?:comments?|commentlist|repl(?:y|ies)|answers?|kommentare?|commentaires?)\b/;

/** One of them, and not their list or their count. */
export const ONE_REPLY = /\b(?:comment|reply|kommentar|commentaire)\b| answer /;

/** What an article may be called too. */
export const POST = /\b(?:post|message|msg|beitrag)/;

export const THREAD = /\b(?:forums?|thread|(?:view)?topic|discussion|question|first-?post|op)\b/;

export const QUOTE = /\b(?:block|bb)?quote(?:box|header|title|content)?\b|\bonebox\b/;

export const SIGNATURE = /signature|\bsig\b/;

/** What others did to a post. The names and dates in it are not the post's. */
export const REACTIONS =
  /\b(?:reactions?|likes|liked|thanks|last-?edit(?:ed)?|edit(?:ed)?-(?:note|by|reason|info)|edited)\b/;

/** What is under or beside the text of each post, to act on it. */
export const CONTROLS =
  /\b(?:actions?|action-?bar|buttons|controls|toolbar|tools|share|sharing|like|vot(?:es?|ing)|reply-(?:link|button)|post-menu|sr-only|visually-hidden|expand-link|toggle-button)\b/;

/** Holds the name of the author, and what is known of them. */
export const CARD =
  /\b(?:(?:user|author|member|poster)-?(?:info|details|card|profile|stats|extras|pane)|(?:post-?)?profile|post-?left|message-user|poster|vcard)\b/;

export const NAME =
  /\b(?:user-?name|nick(?:name)?|(?:author|display|screen|poster|member)-?name|fn)\b/;

export const AUTHOR = /(?:author|autor|creator|poster|commenter|byline|user)(?:-link)? | name /;

export const PROFILE_URL =
  /(?:^|[/?])(?:u|users?|members?|profiles?|people|persona?|authors?|mitglied(?:er)?|membres?)(?:[/?].|\.(?:php|aspx?)\b|-\d)|viewprofile|showuser|=profile|\/[~@]\w/i;

export const DATE = /(?:date|\btime|timestamp|\bago|\bage|\bcreated|\bpublished|\bposted(?:-on)?) /;

/** They repeat as posts do, with a name and a date, but are not the page's thread. */
export const NOT_POSTS =
  /\b(?:(?:related|similar|recent|latest|popular|trending|suggested|recommended)-?(?:posts?|threads?|topics?|comments?|discussions?|articles?|content|stories)|reviews?|testimonials?|feedback|faqs?|author-(?:bio|box)|teaser|excerpt|abstract|comment-form|tweet|live-?blog)\b/;

export const SIDEBAR = /\b(?:sidebar|widget)\b| side /;

/** Any way to say when, also those that give no day. */
export const WHEN =
  /\d[./-] ?\d\d?[./-] ?\d\d|\d:\d\d|\d\.?[ -]\p{L}{3,10}\.?,?[ -](?:de )?'?(?:19|20)?\d\d\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d|\d ?[月월]|\bago\b|\b(?:vor|il y a|hace|há) \d|^(?:yesterday|today|gestern|heute)$|назад|[分時时间間日天月年]前/iu;

/** Before a date that is not that of the post. */
export const OTHER_DATE =
  /\b(?:join(?:ed)?|regist\p{L}*|since|seit|founded|birth(?:day)?|born|inscri\p{L}*|depuis|desde|last (?:seen|active|visit|online)|edit(?:ed)?|modifi\p{L}*|updated|bearbeitet|geändert)(?: (?:date|on|at|am|le|in|by \S+(?: on| at)?))?[\s:;,-]*$/iu;

/** The post that starts a thread, where it is not made like the replies. */
export const OPENING =
  /\b(?:thread|topic|discussion|question|(?:first|original|main|lead)-?(?:post|message)|op|self-?(?:text|post)?)\b/;
