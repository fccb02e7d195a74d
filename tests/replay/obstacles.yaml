# A site by path. OTHER is a second origin. Every /to/NAME is a page that says "Arrived by NAME".
/: |
  <p>Welcome in</p>
  <div id="host"></div>
  <script>
    host.attachShadow({mode: "closed"}).innerHTML =
      '<a href="/to/shadow">Shadow</a> <p>A fact in a shadow root</p><a href="/to/slot"><slot></slot></a>';
    host.append("Slotted");
  </script>
  <iframe src="/frame" height="90"></iframe>
  <p>
    <a href="/moved">Redirect</a> <a href="/refresh">Refresh</a> <a href="/script">Script</a>
    <a href="/to/blank" target="_blank">Blank</a> <a href="/app">App</a> <a href="/late">Late</a>
    <a href="/hidden">Hidden</a> <a href="/to/dead" onclick="return false">Dead</a>
    <a href="/long#end">Long</a> <a href="/outside">Outside</a> <a href="/latin">Latin</a>
    <a href="/to/twin1">More</a> <a href="/to/twin2">More</a> <a href="/to/detour">Detour</a>
    <a href="/to/stuck" onclick="for (;;);">Stuck</a> <a href="/notice">Notice</a>
    <img src="/map.svg" usemap="#m" width="90" height="30">
    <map name="m"><area href="/to/map" alt="Map" shape="rect" coords="60,0,90,15"></map>
  <p style="position: relative">
    <a href="/to/covered">Covered</a> <a href="/to/walled">Walled</a> Text under a panel
    <span style="position: absolute; inset: -4px; background: navy"></span>
  <div style="height: 80px; overflow: auto"><p style="height: 400px"></p><a href="/to/pane">Pane</a></div>
  <p style="margin-top: 3000px"><a href="/to/far">Far</a>
/frame: |
  <a href="/to/top" target="_top">Top</a> <a href="/to/framed">Framed</a>
  <p style="margin-top: 500px">A fact low in a frame
/map.svg: <svg xmlns="http://www.w3.org/2000/svg"/>
/notice: |
  <p>Behind a framed notice</p>
  <iframe sandbox="allow-scripts" src="/notice/frame" style="position: fixed; inset: 0; width: 100%; height: 100%; background: white"></iframe>
  <script>onmessage = () => document.querySelector("iframe").remove()</script>
/notice/frame: <p>Wir verwenden Cookies. <button onclick="parent.postMessage(1, '*')">Ablehnen</button>
/moved: {redirect: /moved/again}
/moved/again: {redirect: /to/redirect}
/refresh: <meta http-equiv="refresh" content="0; url=/to/refresh">
/script: <script>location.replace("/to/script")</script>
/to/detour: <p>Arrived by detour <a href="/to/covered">Covered</a>
/app: |
  <a href="#/a">Route A</a> <main></main>
  <script>
    const views = {"#/a": 'Inside route A <a href="#/b">Route B</a>', "#/b": "Inside route B"};
    (onhashchange = () => (document.querySelector("main").innerHTML = views[location.hash] ?? "No route"))();
  </script>
/late: |
  <p>Stock</p>
  <script>fetch("/late.json?_=" + Date.now()).then((r) => r.json()).then((t) => document.body.append(t))</script>
/late.json: '"Fetched after load"'
/hidden: |
  <p>Plain text</p><p style="display: none">Not displayed</p><p style="opacity: 0">Transparent</p>
  <table><tr><th>Weight</th><td>12
  kg</td></tr></table>
/long: |
  <header style="position: fixed; top: 0; height: 90px; width: 100%; background: grey">Bar</header>
  <p style="margin: 100px 0 4000px">At the very top</p>
  <p id="end" style="margin-bottom: 2000px">Under the bar</p>
/outside: |
  <a href="ORIGIN/to/absolute">Absolute</a> <a href="OTHER/page">Elsewhere</a> <a href="/away">Away</a>
  <button onclick="location.href = ['OTHER'.slice(0, 4), 'OTHER/scripted'.slice(4)].join('')">Leave</button>
  <p>Our address is "ORIGIN/about"</p><img src="OTHER/pixel.png">
  <script>
    const other = atob("OTHER64");
    fetch(other + "/data").catch(() => {});
    new WebSocket(other.replace("http", "ws"));
  </script>
/away: {redirect: ORIGIN/to/away}
/latin: <meta charset="iso-8859-1"><p>Grüße aus Köln

/consent/: |
  <script src="/consent.js" defer></script><p>Front page <a href="/consent/next">Next</a>
/consent/next: |
  <script src="/consent.js" defer></script><p>Second page
/consent.js: |
  if (!localStorage.answered) {
    const dialog = document.body.appendChild(document.createElement("div"));
    dialog.style = "position: fixed; inset: 0; background: white";
    dialog.innerHTML = "We use cookies. <button>Accept all</button> <button>Reject all</button>";
    dialog.onclick = () => ((localStorage.answered = 1), dialog.remove());
  }

/meter/: <p>Front page <a href="/meter/story">Story</a>
/meter/story: |
  <p>The whole story</p>
  <script>if (document.referrer) document.querySelector("p").hidden = true</script>
  <a href="/to/archive" onclick="return !document.referrer">Archive</a>
