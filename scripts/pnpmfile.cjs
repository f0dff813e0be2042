// The benchmark's fastest peer asks for Node 22, so pnpm would leave it out on 20, where it runs too.
module.exports = {
  hooks: {
    /** @param {{ name?: string }} manifest */
    readPackage: (manifest) =>
      manifest.name?.startsWith('@mdream/rust-') ? { ...manifest, engines: {} } : manifest,
  },
};
