// Every widget carries only this. The real script and the stylesheet reach the page once, in a shared model.
export default {
  async render({ model, el, signal }) {
    const bundle = await model.widget_manager.get_model(model.get("bundle"));
    bundle.loaded ??= import(URL.createObjectURL(new Blob([bundle.get("script")], { type: "text/javascript" })));
    (await bundle.loaded).start({ model, el, signal, stylesheet: bundle.get("stylesheet"), jupyter: true });
  },
};
