// Once a call site such as `text.charCodeAt(i)` has seen more than four of V8's kinds of string, it
// looks the method up on every call. These never do. They are not taken from @x/html-core, so that
// this package depends on nothing.

export const codeAt: (text: string, index: number) => number =
  /* @__PURE__ */ Function.prototype.call.bind(String.prototype.charCodeAt);

export const find: (text: string, char: string, from: number) => number =
  /* @__PURE__ */ Function.prototype.call.bind(String.prototype.indexOf);
