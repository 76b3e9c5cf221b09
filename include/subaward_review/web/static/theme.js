// A frame inherits no style, so follow the class that Airflow's theme switch sets on its own page.
(() => {
  const framed = window.parent !== window;
  const airflow = framed ? window.parent.document.documentElement : null;

  const follow = () => {
    const stored = localStorage.getItem("theme");
    const theme = ["dark", "light"].find((each) => (airflow ? airflow.classList.contains(each) : stored === each));
    if (theme) document.documentElement.dataset.theme = theme;
  };

  follow();
  if (airflow) new MutationObserver(follow).observe(airflow, { attributeFilter: ["class"] });
})();
