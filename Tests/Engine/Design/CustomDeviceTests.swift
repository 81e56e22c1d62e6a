import StoryboxDesign
import StoryboxStory
import Testing

struct CustomDeviceTests {
    @Test(arguments: [("390x844+47+34", "iphone-14"), ("375x667+20+0", "iphone-se"), ("820x1180+24+20", "ipad")])
    func aSafeAreaIsLikeThatOfTheNamedDevice(written: String, name: String) throws {
        let custom = try #require(Device(named: written))
        let named = try #require(Device(named: name))
        #expect(custom.name == written && custom.size == named.size)
        for orientation in Orientation.allCases {
            #expect(custom.safeArea(in: orientation) == named.safeArea(in: orientation))
        }
    }

    @Test(arguments: ["390x844+47", "390x844+47+", "390x844+-1+0", "390x844+800+44", "390x844+nan+0", "390x844+1+2+3"])
    func aWrongSafeAreaIsRefused(written: String) {
        #expect(Device(named: written) == nil)
    }

    @Test func aVariantCanNameOne() throws {
        let traits = try Variant.list(["390x844+47+34+dark"]).first?.traits
        #expect(traits == TraitOverrides(appearance: .dark, device: Device(named: "390x844+47+34")))
    }
}
