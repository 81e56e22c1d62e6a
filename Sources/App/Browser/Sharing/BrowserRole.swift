/// Whom a browser serves.
package enum BrowserRole: Equatable, Sendable {
    case author
    /// An author whom guests can follow.
    case presenter(Invitation)
    /// Somebody who may look, point and comment, and nothing else.
    case guest

    /// Nil for all but a presenter.
    var invitation: Invitation? {
        if case .presenter(let invitation) = self { invitation } else { nil }
    }
}

/// The command that lets a guest in, and what the person who sends it should know.
package struct Invitation: Equatable, Sendable {
    /// The host and the port.
    package let address: String
    /// The command that a guest pastes.
    package let line: String
    /// Paragraphs to show above the line, on what to do with it.
    package let instructions: [String]
    /// Paragraphs to show under the line.
    package let remarks: [String]

    package init(address: String, line: String, instructions: [String], remarks: [String]) {
        self.address = address
        self.line = line
        self.instructions = instructions
        self.remarks = remarks
    }
}

/// Somebody who is connected.
package struct Guest: Equatable, Sendable {
    /// Counts from 1, in order of arrival.
    package let number: Int
    package let name: String
    package let address: String
    package let isFollowing: Bool

    package init(number: Int, name: String, address: String, isFollowing: Bool) {
        self.number = number
        self.name = name
        self.address = address
        self.isFollowing = isFollowing
    }
}
