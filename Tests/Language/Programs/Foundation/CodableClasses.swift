// A class decodes its own properties, and hands the rest to its superclass.
import Foundation

class Animal: Codable {
    var name: String
    var legs = 4
    init(name: String) { self.name = name }
}
final class Dog: Animal {
    var tricks: [String] = []
    private enum CodingKeys: String, CodingKey { case tricks }
    required init(from decoder: Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        tricks = try container.decodeIfPresent([String].self, forKey: .tricks) ?? ["sit"]
        try super.init(from: decoder)
    }
    override func encode(to encoder: Encoder) throws {
        try super.encode(to: encoder)
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(tricks, forKey: .tricks)
    }
}
final class Cat: Animal {}
let data = #"{"name": "Rex", "legs": 3}"#.data(using: .utf8)!
let dog = try JSONDecoder().decode(Dog.self, from: data)
let cat = try JSONDecoder().decode(Cat.self, from: data)
print(dog.name, dog.legs, dog.tricks, cat.name, type(of: cat))
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
for animal in [dog, cat] { print(String(data: try encoder.encode(animal), encoding: .utf8)!) }
