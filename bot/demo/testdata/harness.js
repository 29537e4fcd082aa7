// The tests add this to every page, to put it on their clock and to know when it is up to date.
(() => {
  Date.now = () => Number(sessionStorage.now ?? 0);

  const requests = [];
  const { fetch } = window;
  window.fetch = (...args) => {
    const request = fetch(...args);
    requests.push(request);
    return request;
  };

  const nextChange = () => new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });

  window.harness = {
    // answered waits for the answer to every request that the page has made.
    answered: () => Promise.allSettled(requests.splice(0)),

    // catchUp waits until the page's updates have made it the same as a page loaded afresh.
    async catchUp(now) {
      sessionStorage.now = now;
      const { showTimes } = await import("/static/times.js");
      const html = await (await fetch(location.href)).text();
      const fresh = new DOMParser().parseFromString(html, "text/html");
      showTimes(fresh);
      showTimes(document);
      const isUpToDate = (id) => document.getElementById(id).isEqualNode(fresh.getElementById(id));
      while (!["places", "header", "messages", "notification"].every(isUpToDate)) await nextChange();
    },
  };
})();
