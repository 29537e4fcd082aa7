// morph makes a node look like another by changing only what differs, so that
// focus, a press under way and the picture on screen all survive an update. It
// returns the node that is now in the page.
export function morph(node, wanted) {
  if (node.nodeName !== wanted.nodeName) {
    node.replaceWith(wanted);
    return wanted;
  }
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else {
    morphAttributes(node, wanted);
    morphChildren(node, wanted);
  }
  return node;
}

function morphAttributes(element, wanted) {
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

// A child with an id is matched by that id, and the others are matched in order.
function morphChildren(element, wanted) {
  const wantedIds = new Set([...wanted.children].map((child) => child.id));
  const children = [...element.childNodes];
  const named = new Map(children.filter((child) => child.id).map((child) => [child.id, child]));
  const unnamed = children.filter((child) => !child.id);
  for (const [id, child] of named) {
    if (!wantedIds.has(id)) child.remove();
  }
  let previous = null;
  for (const wantedChild of [...wanted.childNodes]) {
    const child = wantedChild.id ? named.get(wantedChild.id) : unnamed.shift();
    const current = child ? morph(child, wantedChild) : wantedChild;
    // Moving a node would cost it the focus, so one that is in order stays where it is.
    if (!child || precedes(current, previous)) {
      element.insertBefore(current, previous ? previous.nextSibling : element.firstChild);
    }
    previous = current;
  }
  for (const surplus of unnamed) surplus.remove();
}

const precedes = (node, other) => other && node.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
