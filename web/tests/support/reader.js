// Plays through the page's accessibility tree alone, as a screen reader does: by roles and names, with no pointer.

import { until } from "./player.js";

export class Reader {
  constructor(page) {
    this.page = page;
  }

  /** Chromium's own tree, in reading order. */
  async nodes() {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const read = ({ role, name, properties = [], backendDOMNodeId }) => ({
      ...Object.fromEntries(properties.map((property) => [property.name, property.value.value])),
      role: role.value,
      name: name?.value ?? "",
      backendNodeId: backendDOMNodeId,
    });
    return nodes.filter((node) => !node.ignored).map(read);
  }

  async all(role, pattern) {
    return (await this.nodes()).filter((node) => node.role === role && pattern.test(node.name));
  }

  async find(role, pattern) {
    let found;
    await until(
      async () => ([found] = await this.all(role, pattern)).length > 0,
      () => `no ${role} ${pattern}`,
    );
    return found;
  }

  async #call(node, functionDeclaration) {
    const { object } = await this.session.send("DOM.resolveNode", { backendNodeId: node.backendNodeId });
    await this.session.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
  }

  async press(role, pattern) {
    await this.#call(await this.find(role, pattern), "function () { this.click(); }");
  }

  async focus(role, pattern) {
    await this.#call(await this.find(role, pattern), "function () { this.focus(); }");
  }

  /** Whatever the cells' names offer: the last stone that can move, and its first step. */
  async playStep(settle) {
    const cell = (pattern) => settle(() => this.press("gridcell", pattern));
    const has = async (pattern) => (await this.all("gridcell", pattern)).length > 0;
    if (!(await has(/in hand/))) await cell(/can (capture|move)/);
    await cell(/step here/);
    if (await has(/choose it/)) await cell(/choose it/);
  }
}
