/** A class, of which only the members matter. */
export interface Interface {
  prototype: object;
}

/** Gives an interface the members of mixins. https://webidl.spec.whatwg.org/#include */
export function include(target: Interface, ...mixins: Interface[]): void {
  for (const { prototype } of mixins) {
    const { constructor: _, ...members } = Object.getOwnPropertyDescriptors(prototype);
    Object.defineProperties(target.prototype, members);
  }
}

/** Constants are on the interface and on its objects. https://webidl.spec.whatwg.org/#js-constants */
export function defineConstants(target: Interface, constants: Record<string, number>): void {
  for (const [name, value] of Object.entries(constants)) {
    for (const holder of [target, target.prototype]) Object.defineProperty(holder, name, { value });
  }
}

/**
 * Lets the objects of an interface answer for properties that nothing defines, such as `[0]`. The
 * look-up stands behind the prototype, so it hides nothing, and making an object costs no more.
 */
export function answerUnknown(
  { prototype }: Interface,
  answer: (object: object, key: string) => unknown,
): void {
  const get = (target: object, key: string | symbol, object: object): unknown =>
    typeof key === 'string' && !(key in target)
      ? answer(object, key)
      : Reflect.get(target, key, object);
  const behind = Object.create(Object.getPrototypeOf(prototype));
  Object.setPrototypeOf(prototype, new Proxy(behind, { get }));
}
