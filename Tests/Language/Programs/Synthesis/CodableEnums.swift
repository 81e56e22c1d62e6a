// An enum with payloads is coded as an object named after its case.
import Foundation

enum Block: Codable, Equatable {
    case divider
    case text(String)
    case image(name: String, width: Int?)
}
struct Page<Content: Codable>: Codable {
    var number: Int
    var content: Content
}
let encoder = JSONEncoder()
encoder.outputFormatting = [.sortedKeys]
let page = Page(number: 1, content: [Block.divider, .text("hi"), .image(name: "cat", width: nil)])
print(String(decoding: try encoder.encode(page), as: UTF8.self))
let json = #"{"number": 2, "content": {"image": {"name": "dog", "width": 40}}}"#
let decoded = try JSONDecoder().decode(Page<Block>.self, from: Data(json.utf8))
print(decoded.number, decoded.content)
