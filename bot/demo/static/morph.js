// morph makes a node look like another by changing only what differs, so that
// focus, a press under way and the picture on screen all survive an update.
export function morph(node, wanted) {
  if (node.nodeName !== wanted.nodeName) {
    node.replaceWith(wanted);
  } else if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else {
    morphAttributes(node, wanted);
    morphChildren(node, wanted);
  }
}

function morphAttributes(element, wanted) {
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function morphChildren(element, wanted) {
  const wantedIds = new Set([...wanted.children].map((child) => child.id));
  for (const child of [...element.children]) {
    if (child.id && !wantedIds.has(child.id)) child.remove();
  }
  const children = [...element.childNodes];
  for (const wantedChild of [...wanted.childNodes]) {
    if (children.length > 0) morph(children.shift(), wantedChild);
    else element.append(wantedChild);
  }
  for (const surplus of children) surplus.remove();
}
