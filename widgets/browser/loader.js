// Every widget carries only this. The real script and the stylesheet reach the page once, in a shared model.
export default {
  async render({ model, el, signal }) {
    const kit = await model.widget_manager.get_model(model.get("kit"));
    kit.loaded ??= import(URL.createObjectURL(new Blob([kit.get("script")], { type: "text/javascript" })));
    (await kit.loaded).start({ model, el, signal, stylesheet: kit.get("stylesheet") });
  },
};
