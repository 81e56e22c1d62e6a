import FoundationEssentials
import StoryboxSupport
import Testing

@testable import StoryboxCommands

enum Chromium {
    static let program: String = "/usr/bin/chromium"
    static let isInstalled: Bool = DiskFiles().kind(of: FilePath(program)) == .file
}

extension Workspace {
    /// Writes the site, runs a script against it in headless Chromium, and returns what the script has said.
    ///
    /// The site is in a frame of the given width, whose window is `page`. The script can `await visit(address)`,
    /// `await after(event, action)`, list the visible elements with `shown(selector)`, and `say(value)`.
    func browse(width: Int = 1280, _ script: String) async throws -> [String] {
        try #require(run() == .success, "\(lines)")
        return try await browseWhatIsThere(width: width, script)
    }

    /// The same for pages that are in `site` already.
    func browseWhatIsThere(width: Int = 1280, _ script: String) async throws -> [String] {
        try write(
            """
            <!doctype html><meta charset="utf-8"><iframe width="\(width)" height="700"></iframe><script>
            const frame = document.querySelector("iframe"), page = frame.contentWindow, said = [];
            const after = (event, action) => new Promise((done) => {
              (event === "load" ? frame : page).addEventListener(event, () => setTimeout(done), { once: true });
              action();
            });
            const visit = (address) => after("load", () => (frame.src = "site/" + address));
            const shown = (selector) => [...page.document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
            const say = (value) => said.push(encodeURIComponent(value));
            (async () => { \(script) })().catch(say).then(() => (document.body.dataset.said = said.join(" ")));
            </script>
            """, to: "driver.html")
        // Chromium's sandbox cannot start in a container. The pages are the test's own, and no name resolves.
        let command = [
            "sh", "-c", #"exec "$@" >"$HOME/dom" 2>"$HOME/log""#, "sh", "timeout", "120", Chromium.program,
            "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND", "--allow-file-access-from-files", "--virtual-time-budget=20000",
            "--user-data-dir=\(root)/profile", "--dump-dom", "file://\(root)/driver.html",
        ]
        let environment = ["HOME": root.description, "PATH": "/usr/bin:/bin"]
        let launch = { await Task.detached { Subprocess(command, environment: environment)?.wait() }.value }
        var status = await launch()
        // Chromium very seldom hangs without any output. A page that hangs it does so the second time too.
        let timedOut: Int32 = 124
        if status == timedOut {
            try? FileManager.default.removeItem(atPath: "\(root)/profile")
            status = await launch()
        }
        let dom = try text(of: "dom")
        let log = try text(of: "log")
        let match = try #require(dom.firstMatch(of: /data-said="(?<said>[^"]*)"/), "status \(status ?? -1): \(log)")
        return match.said.split(separator: " ").compactMap { URLComponents(string: "?\($0)")?.query }
    }
}
