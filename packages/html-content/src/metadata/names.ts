// Gets the names of people out of a byline.

/** "By", with what may stand before it. */
const BY =
  /^(?:(?:(?:written|posted|published|reported|submitted|started|created|compiled|authored|story|words|text|article|geschrieben|verfasst|veröffentlicht|gepostet|erstellt|ein (?:artikel|beitrag|gastbeitrag|kommentar)|écrit|publié|rédigé|escrito|publicado|scritto|geschreven) )?(?:by|von|par|por|di|door|av|af|przez|oleh)(?::\s*|\s+)|(?:authors?|autor(?:in|en|a|es)?|auteure?s?|autore|автор|text|words|作者|记者|著者|文)\s*[:：/]\s*)/i;

/** Where the names end, and a date, job or employer begins. */
const END =
  /\s[|•·–—/-]\s|[|•·(（]|\s(?:on|am|in|at|for|from|le|el|für|updated|published|posted|last updated|reviewed|edited|aktualisiert)[\s:]|,?\s(?:\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d?[./ -])/iu;

const SEPARATOR = /\s*[,;、，]\s*(?:(?:and|&) )?|\s+(?:and|und|et|&|и)\s+/;

const DEGREE =
  /^(?:(?:[A-Z]\.?){2,6}(?:-[A-Z]+)?®?|Ph\.? ?D\.?|[BM]\.?Sc\.?|M\.?Ed\.?|Psy\.?D\.?|Pharm\.?D\.?|Esq\.?)$/;
const SUFFIX = /^(?:Jr|Sr|Inc|Ltd|II|III|LLC)\.?$/;
const JOB =
  /\b(?:editor|writer|reporter|correspondent|contributor|manager|director|founder|officer|expert|specialist|analyst|engineer|president|columnist|head of|lead|senior|professor|redakteur(?:in)?)\b/i;

/** Placeholders, and labels that sit where a name would. */
const NO_NAME =
  /^(?:admin(?:istrator)?|authors?|autor(?:in)?|by|von|unknown|anonymous|null|undefined|none|user|guest|home|follow|share|profile|posts?|(?:about|meet|view|see|more|read|all|log|sign|über|written|posted|reviewed|updated|published|edited|photos?|fotos?)\b.*)$/i;

const MAX_WORDS = 6;
const MAX_LENGTH = 300;

export function startsWithBy(text: string): boolean {
  return BY.test(text);
}

export function namesIn(byline: string): string[] {
  if (byline.length > MAX_LENGTH || /^(?:https?:|www\.|[/#@{])/.test(byline)) return [];
  const [list = ''] = byline.replace(BY, '').split(END);
  const names: string[] = [];
  for (const part of list.split(SEPARATOR)) {
    const name = part.replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '');
    if (names.length > 0 && JOB.test(name)) break;
    if (names.length > 0 && SUFFIX.test(name)) names.push(`${names.pop()}, ${name}`);
    else if (isName(name) && !(names.length > 0 && DEGREE.test(name))) names.push(name);
  }
  return names;
}

function isName(text: string): boolean {
  return (
    /\p{L}/u.test(text) &&
    !/\S@\S|[:?!©]/.test(text) &&
    !NO_NAME.test(text) &&
    text.split(' ').length <= MAX_WORDS
  );
}

/** For text that is not marked as a name: "By Ann Lee" has one, and "By the way" has not. */
export function looksLikeName(name: string): boolean {
  const words = name.split(' ');
  return (
    words.length === 1 || ![words[0], words.at(-1)].some((word) => /^\p{Ll}/u.test(word ?? ''))
  );
}
