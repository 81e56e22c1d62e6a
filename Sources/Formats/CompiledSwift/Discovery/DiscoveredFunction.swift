import StoryboxSupport
import StoryboxSyntax

/// A `story_`, `element_` or `owner_` function in a type whose name ends in `Stories`.
package struct DiscoveredFunction: Sendable {
    /// The type's name as code elsewhere in the module would write it, such as `Outer.ButtonStories`.
    package let type: String
    /// The function's whole name, such as `story_Filled`.
    package let function: String
    package let location: SourceLocation
    /// The lines of the type's doc comment.
    package let typeDoc: [String]
    /// The lines of the function's doc comment.
    package let doc: [String]
    /// For each `#if` around it, that block's directives up to the branch that it is in: `[["#if A", "#else"]]`.
    package let conditions: [[String]]
    /// The whole function, exactly as written.
    package let text: String
    package let declaration: DeclarationSyntax

    /// What follows the underscore, such as `Filled`.
    package var name: String { String(function.drop { $0 != "_" }.dropFirst()) }

    var qualifiedName: String { "\(type).\(function)" }
}
