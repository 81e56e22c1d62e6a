import StoryboxCanvas
import StoryboxCatalog
import Testing

@testable import StoryboxBrowser

extension Sample {
    static let ticket: String = """
        <stories title="Ticket"><arg name="pier" value="North Quay"/>
          <story name="Single">
            <LMColumnView layoutMargins="24" spacing="45" backgroundColor="#f0f0f0" horizontalAlignment="leading">
              <UILabel text="$pier" font="headline" textColor="#112233"/>
              <UILabel text="Leaves at nine"/>
              <UIButton id="book" configuration="filled" title="Book" width="200" onPrimaryActionTriggered="book"/>
            </LMColumnView>
          </story>
          <story name="Return"><UILabel text="There and back"/></story>
          <story name="Draft" tags="internal"><UILabel text="Unreleased"/></story>
        </stories>
        """
}

extension Browser {
    /// One that has been told who its user is, and that there are no comments yet.
    static func discussing(
        _ files: [String: String] = ["Ticket.xml": Sample.ticket], as role: BrowserRole = .author, columns: Int = 80,
        rows: Int = 24
    ) -> Browser {
        let catalog = role == .guest ? Catalog(files).forGuests : Catalog(files)
        var browser = Browser(
            catalog: catalog, size: CellSize(width: columns, height: rows), animates: false, role: role)
        let user = role == .guest ? Participant(number: 1, name: "Ada") : Participant(number: 0, name: "Grace")
        browser.receive(.admitted(as: user, line: role == .author ? nil : "ssh -t host"))
        browser.receive(.threads([]))
        if browser.panes.sheets.isOpen { browser.press(.escape) }
        return browser
    }

    /// Presses a key, and gives what that asks the host to keep.
    mutating func request(by key: Key) -> CommentRequest? {
        if case .submit(let request) = press(key) { request } else { nil }
    }

    mutating func send() throws -> CommentRequest {
        let request = request(by: .enter)
        return try #require(request)
    }

    /// Writes a comment, and gives the thread that the host would make of it.
    mutating func comment(_ text: String, number: Int = 1) throws -> CommentThread {
        if !panes.composer.isOpen { press("c") }
        type(text)
        let request = try send()
        guard case .comment(let sent, let view) = request.change else { throw CommentRefusal.empty }
        receive(.receipt(CommentReceipt(number: request.number, refusal: nil)))
        return CommentThread(id: "t\(number)", number: number, view: view, comment: .init(author: "Ada", text: sent))
    }
}

extension BrowserRole {
    static let presenting: BrowserRole = .presenter(
        Invitation(address: "host:2222", line: "ssh -t host", instructions: [], remarks: []))
}
