import StoryboxAudit
import StoryboxChanges
import StoryboxDesign
import StoryboxDrawing
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxTestSupport
import StoryboxViewKinds
import Testing

/// Whatever changes the SVG or what VoiceOver says must change the records, and so fail a snapshot.
struct EveryPropertyTests {
    /// One name for each kind. `LMPickerView` is only another name for `UIPickerView`.
    private static let elements: [String] = Dictionary(grouping: Elements.kinds) { String(describing: $0.value) }
        .compactMap { $0.value.map(\.key).max() }.sorted()

    /// One layout of a view, as an eye, an ear and a snapshot each take it.
    private struct Observation {
        let svg: String
        let speech: [String]
        let records: [ViewRecord]

        init(_ view: ViewNode, traits: Traits) {
            var column = ViewNode(LinearView(.vertical), name: "LMColumnView", children: [view, .label("Next")])
            column.assign("width", to: .number(320))
            let scene = Scene(column, traits: traits)
            svg = scene.svg(title: "")
            speech = scene.readingOrder.map(\.speech)
            records = scene.records
        }
    }

    @Test(arguments: elements)
    func noChangeToAPropertyGoesUnnoticed(element: String) throws {
        let plain = try #require(Self.view(element))
        var rightToLeft = Traits()
        rightToLeft.direction = .rightToLeft
        var noticed = 0
        // Many properties show only beside others, so each is also tried on a view that has all the rest.
        for (view, traits) in [(plain, Traits()), (Self.filled(plain), rightToLeft)] {
            for (path, name, type) in Self.properties(of: view) {
                let changed = try Self.values(of: type).map { view.setting(name, to: $0, at: path) }
                let observations = ([view] + changed).map { Observation($0, traits: traits) }
                for (first, second) in zip(observations, observations.dropFirst()) {
                    guard first.svg != second.svg || first.speech != second.speech else { continue }
                    noticed += 1
                    let causeCount = SceneChanges(from: first.records, to: second.records).causes.count
                    #expect(causeCount > 0, "\(name) of \(element)")
                }
            }
        }
        #expect(noticed >= 20)
    }

    /// With one of each thing that it can hold.
    private static func view(_ element: String) -> ViewNode? {
        guard let kind = Elements.kind(named: element) else { return nil }
        let contents = type(of: kind).contents
        let nested = contents.elements.sorted { $0.key < $1.key }.map { ViewNode($0.value, name: $0.key) }
        let views: [ViewNode] = contents.acceptsViews ? [.label("One"), .label("Another")] : []
        return ViewNode(kind, name: element, children: nested + views)
    }

    /// Those of the view, and the own ones of the elements that only it can hold. A path is the index of a child.
    private static func properties(of view: ViewNode) -> [(path: Int?, name: String, type: PropertyType)] {
        let nested = view.children.enumerated().filter { Elements.nestedKinds[$0.element.name] != nil }
        let owners: [(Int?, ViewNode, [String])] =
            [(nil, view, view.propertyNames)] + nested.map { ($0, $1, type(of: $1.kind).propertyNames) }
        return owners.flatMap { path, owner, names in
            names.sorted().compactMap { name in owner.property(named: name).map { (path, name, $0.type) } }
        }
    }

    /// With a value for each text, colour and image, and with room to spare.
    private static func filled(_ view: ViewNode) -> ViewNode {
        var view = view
        for (path, name, type) in properties(of: view) where [.text, .color, .colors, .image].contains(type) {
            if let value = try? values(of: type).first { view = view.setting(name, to: value, at: path) }
        }
        view.assign("width", to: .number(200))
        view.assign("height", to: .number(90))
        return view
    }

    private static func values(of type: PropertyType) throws -> [PropertyValue] {
        let colors = [SystemColor.systemRed, .systemGreen, .systemBlue].map(AdaptiveColor.system)
        return switch type {
        case .text: ["The last ferry of the day leaves from the north quay", "star"].map { .text(DisplayText($0)) }
        case .number: [0.3, 0.7, 2, 60].map(PropertyValue.number)
        case .bool: [.bool(true), .bool(false)]
        case .color: colors.prefix(2).map(PropertyValue.color)
        case .colors: [.colors(colors), .colors([colors[0], colors[2], colors[1]])]
        case .numbers: [.numbers([0, 0.1, 1]), .numbers([0, 0.2, 1])]
        case .font: try ["body", "Menlo 17", "System-Italic 17"].map { .font(try #require(FontSpec($0))) }
        case .image: [image(SampleImages.png), image(SampleImages.jpeg), .image(.symbol("star"))]
        case .insets: [.insets(Insets(left: 4)), .insets(Insets(right: 4)), .insets(Insets(top: 4))]
        case .border: colors.prefix(2).map { .border(width: 2, color: $0) }
        case .pin: [.pin(LengthPin(4)), .pin(LengthPin(9))]
        case .date: [.date(.sample), .date(Moment.sample.adding(1, .day))]
        case .choice(let choices): choices.map(PropertyValue.choice)
        case .options(let options): options.map { .options([$0]) }
        case .ignored: []
        }
    }

    /// All have one name and one size, so that only their contents differ.
    private static func image(_ bytes: [UInt8]) -> PropertyValue {
        let format: ImageFile.Format = bytes == SampleImages.png ? .png : .jpeg
        let header = ImageFile.Header(format: format, width: 8, height: 8)
        let file = ImageFile(path: "photo", header: .success(header), digest: bytes.stableHash) { bytes }
        return .image(
            .asset(name: "photo", size: Size(width: 30, height: 20), artwork: Artwork(file: file, isTemplate: nil)))
    }
}

extension ViewNode {
    fileprivate static func label(_ text: String) -> ViewNode {
        ViewNode(LabelView(), name: "UILabel").setting("text", to: .text(DisplayText(text)), at: nil)
    }

    fileprivate mutating func assign(_ name: String, to value: PropertyValue) {
        self = setting(name, to: value, at: nil)
    }

    fileprivate func setting(_ name: String, to value: PropertyValue, at child: Int?) -> ViewNode {
        var view = self
        if let child {
            view.children[child] = children[child].setting(name, to: value, at: nil)
        } else {
            property(named: name)?.set(&view, value)
        }
        return view
    }
}
