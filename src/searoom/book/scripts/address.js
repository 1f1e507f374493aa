// A Jupyter server's token has set its cookie by now, and must not stay where it could be copied.
const address = new URL(location.href);
if (address.searchParams.has("token")) {
  address.searchParams.delete("token");
  history.replaceState(history.state, "", address);
}
