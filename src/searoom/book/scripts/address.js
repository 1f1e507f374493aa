const address = new URL(location.href);
// A Jupyter server's token has set its cookie by now, and must not stay where it could be copied.
address.searchParams.delete("token");
// A JupyterHub's login form loses a fragment, so links through one carry theirs in the query.
if (address.searchParams.has("place")) address.hash = address.searchParams.get("place");
address.searchParams.delete("place");
if (address.search !== location.search) history.replaceState(history.state, "", address);
