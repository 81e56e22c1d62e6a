// Strategies rename keys and encode dates, and the encoder can lay its output out.
import Foundation

struct Post: Codable {
    let postId: Int
    let createdAt: Date
    let link: URL?
    let payload: Data
    var tagNames: [String]
}
let json = """
    {"post_id": 7, "created_at": "2024-03-05T14:07:09Z", "link": "https://example.com/a",
     "payload": "AQI=", "tag_names": ["é", "a\\"b"], "ignored": true}
    """
let decoder = JSONDecoder()
decoder.keyDecodingStrategy = .convertFromSnakeCase
decoder.dateDecodingStrategy = .iso8601
let post = try decoder.decode(Post.self, from: Data(json.utf8))
print(post.postId, post.createdAt, post.link?.host ?? "", Array(post.payload), post.tagNames)
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
print(String(decoding: try encoder.encode(post), as: UTF8.self))
encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
encoder.keyEncodingStrategy = .convertToSnakeCase
encoder.dateEncodingStrategy = .secondsSince1970
print(String(decoding: try encoder.encode(post), as: UTF8.self))
