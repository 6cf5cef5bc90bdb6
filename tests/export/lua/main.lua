-- Usage: love FOLDER MODULE [ARGUMENT...]. Runs the function that a module returns, or each in its table.

function love.load(arguments)
    love.window.setMode(320, 240, { vsync = 0 })
    local tests, failures = require(arguments[1]), 0
    for name, test in pairs(type(tests) == "table" and tests or { [arguments[1]] = tests }) do
        local passed, reason = xpcall(test, debug.traceback, unpack(arguments, 2))
        if not passed then
            print(name .. ": " .. reason)
            failures = failures + 1
        end
    end
    love.event.quit(failures)
end

function love.errorhandler(reason)
    print(reason)
    os.exit(1)
end
