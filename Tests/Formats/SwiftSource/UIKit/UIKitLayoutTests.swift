import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// The frames are worked out from the constraints. "Hello World" at 17 pt is 88 × 20.33 pt on a device.
@MainActor
struct UIKitLayoutTests {
    @Test(arguments: [
        """
        NSLayoutConstraint.activate([
            a.leadingAnchor.constraint(equalTo: leadingAnchor, constant: 10), a.widthAnchor.constraint(equalToConstant: 50),
            a.topAnchor.constraint(equalTo: topAnchor, constant: 20), bottomAnchor.constraint(equalTo: a.bottomAnchor, constant: 30),
        ])
        """,
        """
        addConstraints(NSLayoutConstraint.constraints(withVisualFormat: "H:|-10-[a(w)]", metrics: ["w": 50], views: ["a": a]))
        addConstraints(NSLayoutConstraint.constraints(withVisualFormat: "V:|-20-[a]-30-|", metrics: nil, views: ["a": a]))
        """,
        """
        for (edge, constant) in [(NSLayoutConstraint.Attribute.leading, 10.0), (.top, 20), (.bottom, -30), (.trailing, -140)] {
            NSLayoutConstraint(item: a, attribute: edge, relatedBy: .equal, toItem: self, attribute: edge, multiplier: 1, constant: constant)
                .isActive = true
        }
        """,
        """
        directionalLayoutMargins = NSDirectionalEdgeInsets(top: 20, leading: 10, bottom: 30, trailing: 0)
        let guide = UILayoutGuide()
        addLayoutGuide(guide)
        NSLayoutConstraint.activate([
            guide.widthAnchor.constraint(equalTo: widthAnchor, multiplier: 0.25), a.widthAnchor.constraint(equalTo: guide.widthAnchor),
            a.leadingAnchor.constraint(equalTo: layoutMarginsGuide.leadingAnchor), a.topAnchor.constraint(equalTo: layoutMarginsGuide.topAnchor),
            a.bottomAnchor.constraint(equalTo: layoutMarginsGuide.bottomAnchor),
        ])
        """,
    ])
    func everySpellingOfAConstraintGivesTheSameFrame(_ constraints: String) throws {
        let stage = try Stage.view("add(a)\n" + constraints)
        #expect(stage.frames("a") == ["10 20 50 50"] && stage.unknowns == [])
        stage.traits = TraitOverrides(direction: .rightToLeft)
        #expect(stage.frames("a") == ["140 20 50 50"])
    }

    @Test(arguments: [(249, 88), (251, 120)])
    func aPriorityCompetesWithHugging(priority: Int, width: Double) throws {
        let stage = try Stage.view(
            """
            add(label)
            label.text = "Hello World"
            let wish = label.widthAnchor.constraint(equalToConstant: 120)
            wish.priority = UILayoutPriority(\(priority))
            wish.isActive = true
            """)
        #expect(stage["label"]?.frame.width == width)
    }

    @Test func aConstraintSurvivesAMoveWithinTheViewThatHoldsIt() throws {
        let stage = try Stage.view(
            """
            add(label)
            label.text = "Hello World"
            label.topAnchor.constraint(equalTo: topAnchor, constant: 30).isActive = true
            label.leadingAnchor.constraint(equalTo: leadingAnchor, constant: 20).isActive = true
            a.frame = bounds
            addSubview(a)
            a.addSubview(label)
            """)
        #expect(stage.frames("label") == ["20 30 88 20.33"])
    }

    @Test func layoutSubviewsSetsFrames() throws {
        let stage = try Stage.view(
            #"addSubview(a); addSubview(label); label.text = "Hello World""#,
            members: """
                override func layoutSubviews() {
                    super.layoutSubviews()
                    label.sizeToFit()
                    a.frame = CGRect(x: label.frame.maxX, y: 0, width: bounds.width - label.frame.width, height: bounds.midY)
                }
                """)
        #expect(stage.frames("label", "a") == ["0 0 88 20.33", "88 0 112 50"])
    }

    @Test func aStackFollowsItsViewsAndTheirIntrinsicSizes() throws {
        let stage = try Stage.view(
            """
            let stack = UIStackView(arrangedSubviews: [tile, b, label])
            stack.spacing = 4
            stack.alignment = .top
            stack.setCustomSpacing(10, after: tile)
            b.isHidden = true
            label.text = "Hello World"
            add(stack)
            stack.topAnchor.constraint(equalTo: topAnchor).isActive = true
            stack.leadingAnchor.constraint(equalTo: leadingAnchor).isActive = true
            """,
            members: """
                final class Tile: UIView { override var intrinsicContentSize: CGSize { CGSize(width: 30, height: 40) } }
                let tile = Tile()
                """)
        #expect(stage.frames("tile", "label") == ["0 0 30 40", "40 0 88 20.33"])
    }

    @Test func aPropertyOfAnImplicitlyUnwrappedViewIsNoModifier() throws {
        let stage = try Stage.view(
            #"other = label; add(label); other.text = "a"; other.font = .systemFont(ofSize: 30); a.frame = other.frame"#,
            members: "var other: UILabel!")
        #expect(stage["label"]?.text?.setting.font.size == 30 && stage.unknowns == [])
    }

    @Test func coloursAndFontsFollowTheTraits() throws {
        let stage = try Stage.view(
            """
            backgroundColor = UIColor { $0.userInterfaceStyle == .dark ? .red : .blue }
            add(label)
            label.text = traitCollection.userInterfaceStyle == .dark ? "night" : "day"
            label.font = .preferredFont(forTextStyle: .body)
            """)
        #expect(stage.views.first?.background?.hex == "#0000ffff" && stage.texts == ["day"])
        stage.traits = TraitOverrides(appearance: .dark, textSize: .xxxl)
        #expect(stage.views.first?.background?.hex == "#ff0000ff" && stage.texts == ["night"])
        #expect(stage["label"]?.text?.setting.font.size == 23)
    }

    @Test func anAppearanceProxyLeavesWhatAViewHasBeenGiven() throws {
        let stage = try Stage.view(
            """
            Tile.appearance().backgroundColor = .red
            add(plain, blue)
            blue.backgroundColor = .blue
            """, members: "final class Tile: UIView {}\nlet plain = Tile(), blue = Tile()")
        #expect(["plain", "blue"].map { stage[$0]?.background?.hex } == ["#ff0000ff", "#0000ffff"])
    }

    @Test func aLineHeightAndAFieldsTextRectTakeRoom() throws {
        let stage = try Stage.view(
            """
            let style = NSMutableParagraphStyle()
            style.minimumLineHeight = 50
            label.attributedText = NSAttributedString(string: "Hello World", attributes: [.paragraphStyle: style])
            add(label, plain, padded)
            """,
            members: """
                final class Padded: UITextField {
                    override func textRect(forBounds bounds: CGRect) -> CGRect { bounds.insetBy(dx: 30, dy: 15) }
                }
                let plain = UITextField(), padded = Padded()
                """)
        #expect(stage["label"]?.frame.height == 50)
        #expect(try #require(stage["padded"]).frame.height == #require(stage["plain"]).frame.height + 30)
    }

    @Test(arguments: [
        ("", 200.0), ("edgesForExtendedLayout = []", 303),
        ("navigationController?.navigationBar.isTranslucent = false", 303),
    ])
    func aViewStartsUnderTheBarUnlessItIsToldNotTo(code: String, top: Double) throws {
        #expect(try Stage.controller("show(label)\n" + code)["label"]?.frame.y == top)
    }

    @Test func theFramesInAScrollViewStartBelowTheBarAndItsInset() throws {
        let stage = try Stage.controller(
            """
            let scroll = UIScrollView(frame: view.bounds)
            scroll.contentInset.top = 7
            additionalSafeAreaInsets.top = 100
            label.frame = CGRect(x: 0, y: 10, width: 50, height: 20)
            scroll.addSubview(label)
            view.addSubview(scroll)
            """)
        #expect(stage.frames("label") == ["0 220 50 20"])
    }

    @Test func aViewCanBeAddedOverANavigationController() throws {
        let stage = try Stage.controller(
            #"label.text = "Over"; label.frame = CGRect(x: 5, y: 700, width: 50, height: 20); navigationController?.view.addSubview(label)"#
        )
        #expect(
            stage.views.first?.frame.numbers == "0 0 393 852"
                && stage.views.contains { $0.frame.numbers == "5 700 50 20" })
    }

    @Test func whatIsNotDrawnIsReported() throws {
        let stage = try Stage.view("let scroll = UIScrollView(); addSubview(scroll); scroll.contentOffset.x = 200")
        #expect(stage.rendering.unknowns.map(\.name) == ["contentOffset"])
    }

    @Test func anEndlessFrameStillGivesAPicture() throws {
        #expect(try Stage.view("addSubview(a); a.frame = .infinite")["a"]?.frame.width == 10_000)
    }

    @Test func aLayerRoundsAndOutlinesItsView() throws {
        let stage = try Stage.view(
            "layer.cornerRadius = 8; layer.borderWidth = 2; layer.borderColor = UIColor.red.cgColor")
        let root = try #require(stage.views.first)
        #expect(root.cornerRadius == 8 && root.border?.width == 2 && root.border?.color.hex == "#ff0000ff")
    }

    @Test func aViewThatPaintsItselfIsALabelledBox() throws {
        let stage = try Stage.view(
            "addSubview(Dial(frame: bounds))",
            members: "final class Dial: UIView { override func draw(_ rect: CGRect) {} }")
        #expect(stage.rendering.unknowns.map(\.name) == ["Dial"] && stage.views.last?.isStandIn == true)
    }

    @Test func viewsThatAMissingLayoutLibraryPlacesAreStillShown() throws {
        let stage = try Stage.view(
            #"addSubview(label); label.text = "Hello World"; label.snp.makeConstraints { $0.edges.equalToSuperview() }"#
        )
        #expect(stage.frames("label") == ["8 8 184 20.33"] && stage.rendering.unknowns.map(\.name) == ["UILabel.snp"])
    }

    @Test(arguments: [
        "addSubview(self)", "addSubview(a); a.addSubview(self)",
        "var last: UIView = self; for _ in 0..<5000 { let next = UIView(); last.addSubview(next); last = next }",
        "while true { addSubview(UIView()) }",
        #"_ = NSLayoutConstraint.constraints(withVisualFormat: "H:|-[b", metrics: nil, views: ["a": a])"#,
    ])
    func aHierarchyThatUIKitWouldRefuseStopsOnlyItsCode(_ body: String) throws {
        #expect(try Stage.view(body).rendering.unknowns.contains { $0.reason.hasPrefix("it stopped here") })
    }

    @Test func aLayoutThatNeverSettlesIsAWarning() throws {
        let stage = try Stage.view(
            "height.isActive = true",
            members: """
                lazy var height = heightAnchor.constraint(equalToConstant: 200)
                override func layoutSubviews() { height.constant += 1 }
                """)
        #expect(stage.rendering.diagnostics.contains { $0.message.contains("did not settle") })
    }
}
