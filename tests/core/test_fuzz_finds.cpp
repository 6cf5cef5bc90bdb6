#include "core/support/files.h"
#include "tests/support/fuzz_targets.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace diorama;
using namespace diorama::test;

class TestFuzzFinds : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; const FuzzTarget& target : fuzzTargets())
            QTest::newRow(target.name.data()) << row++;
    }

    /// A fuzzer that starts from refused input learns nothing.
    void seedsAreAccepted()
    {
        QFETCH_GLOBAL(int, row);
        const std::vector<std::string> seeds = fuzzTargets()[row].seeds();
        QVERIFY(!seeds.empty());
        for (const std::string& seed : seeds)
            QVERIFY2(fuzzTargets()[row].run(seed), seed.substr(0, 200).c_str());
    }

    /// Each once crashed, hung or broke a promise, which would end this program.
    void earlierFindsGetOneAnswer()
    {
        QFETCH_GLOBAL(int, row);
        const FuzzTarget& target = fuzzTargets()[row];
        for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/fuzz/finds"))) {
            if (!utf8(entry.path().filename()).starts_with(std::string(target.name) + "-"))
                continue;
            const std::string bytes = readFile(entry.path()).value();
            QVERIFY2(target.run(bytes) == target.run(bytes), entry.path().c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TestFuzzFinds)
#include "test_fuzz_finds.moc"
