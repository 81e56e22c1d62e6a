// Coding keys rename and leave out properties, and hand-written coding flattens and defaults them.
import Foundation

struct Tag: Codable {
    var title: String
    var isSelected = false
    enum CodingKeys: String, CodingKey { case title = "label" }
}
struct Place: Codable {
    var tags: [Tag]
    var rating: Double
    var latitude: Double
    private enum CodingKeys: String, CodingKey { case tags, rating, position }
    private enum PositionKeys: String, CodingKey { case latitude = "lat" }
    init(from decoder: Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        tags = try container.decode([Tag].self, forKey: .tags)
        rating = try container.decodeIfPresent(Double.self, forKey: .rating) ?? 3
        let position = try container.nestedContainer(keyedBy: PositionKeys.self, forKey: .position)
        latitude = try position.decode(Double.self, forKey: .latitude)
        print(container.contains(.rating), container.allKeys.map(\.stringValue).sorted())
    }
    func encode(to encoder: Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(tags, forKey: .tags)
        try container.encodeIfPresent(rating == 3 ? nil : rating, forKey: .rating)
        var position = container.nestedContainer(keyedBy: PositionKeys.self, forKey: .position)
        try position.encode(latitude, forKey: .latitude)
    }
}
let json = #"{"tags": [{"label": "park", "isSelected": true}], "position": {"lat": 59.5}}"#
let place = try JSONDecoder().decode(Place.self, from: Data(json.utf8))
print(place.tags[0], place.rating, place.latitude)
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
print(String(decoding: try encoder.encode(place), as: UTF8.self))
