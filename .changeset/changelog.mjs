// How `changeset version` writes an entry. Its default starts each with a commit hash, and adds an
// "Updated dependencies" line for every changeset of every dependency, which buries the upgrade steps.
export default {
  async getReleaseLine({ summary }) {
    return `- ${summary.trim().replace(/\n(?=.)/g, '\n  ')}\n`;
  },
  async getDependencyReleaseLine(_changesets, dependencies) {
    const versions = dependencies.map(({ name, newVersion }) => `\`${name}@${newVersion}\``);
    return versions.length > 0 ? `- Depends on ${versions.sort().join(', ')}.` : '';
  },
};
